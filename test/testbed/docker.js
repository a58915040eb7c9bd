import { copyFileSync, mkdirSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { createNamespace } from './namespace.js'
import { findTool, run } from './process.js'
import { tempDir } from './scope.js'

/** The only image: static busybox and an index page for its `httpd`. */
const IMAGE = 'testbed/busybox'

async function packImage(t) {
  const root = tempDir(t, { 'www/index.html': 'ok' })
  for (const folder of ['bin', 'tmp']) mkdirSync(join(root, folder))
  copyFileSync(findTool('busybox'), join(root, 'bin/busybox'))
  for (const applet of (await run(['busybox', '--list'])).split('\n')) {
    if (applet !== 'busybox') symlinkSync('busybox', join(root, 'bin', applet))
  }
  const archive = join(tempDir(t), 'image.tar')
  await run(['tar', '-cf', archive, '-C', root, '.'])
  return archive
}

/**
 * A dockerd in a namespace, where the product must run too, with `env`, to reach containers and published ports.
 * `flags` go to the daemon, which with `iptables` sets up its own rules, in that namespace.
 * `docker(...args)` gives the client's output.
 */
export async function startDocker(t, { namespace, flags = [], iptables = false } = {}) {
  const dir = tempDir(t, { 'daemon.json': {} })
  const archive = await packImage(t)
  namespace ??= await createNamespace(t)
  const env = { DOCKER_HOST: `unix://${dir}/docker.sock` }
  const docker = (...args) => namespace.run(['docker', ...args], { env: { ...env, HOME: dir } })
  // dockerd writes a key to /etc/docker. Its pid file and sockets are already in the namespace's own /run.
  await namespace.sh('mkdir -p /etc/docker && mount -t tmpfs tmpfs /etc/docker')
  const daemon = namespace.start(
    [
      ...['dockerd', `--host=${env.DOCKER_HOST}`, `--config-file=${dir}/daemon.json`, `--data-root=${dir}/data`],
      ...['--storage-driver=vfs', `--iptables=${iptables}`, '--exec-opt=native.cgroupdriver=cgroupfs', ...flags],
    ],
    { grace: 10_000 },
  )
  await daemon.waitForOutput(/API listen on/, { timeout: 120_000 })
  // Containers have namespaces of their own, so they would outlive ours.
  t.onTestFinished(async () => {
    const left = await docker('ps', '--all', '--quiet')
    if (left) await docker('rm', '--force', ...left.split('\n'))
  })
  await docker('import', archive, IMAGE)

  /** Starts a container that serves HTTP on 8080 unless given a `command`. `flags` go to `docker run`. */
  async function startContainer({ name, flags = [], command = ['httpd', '-f', '-p', '8080', '-h', '/www'] } = {}) {
    const id = await docker('run', '--detach', ...(name ? ['--name', name] : []), ...flags, IMAGE, ...command)
    const inspect = async () => JSON.parse(await docker('inspect', id))[0]
    const { State, NetworkSettings } = await inspect()
    const address = Object.values(NetworkSettings.Networks)[0]?.IPAddress
    // Enough of a namespace for snapshot(), the measurements and startService(), until the container restarts.
    const network = { wrap: (argv) => ['nsenter', `--target=${State.Pid}`, '--net', ...argv] }
    return { id, pid: State.Pid, address, url: `http://${address}:8080/`, network, inspect }
  }

  return { dir, namespace, env, docker, startContainer }
}
