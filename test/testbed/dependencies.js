// What the suites on dependencies share: a calling service, each fault in turn, a TLS server, and Compose.
import { chmodSync, readFileSync, mkdirSync, realpathSync, symlinkSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { startDocker } from './docker.js'
import { program, quote, ROOT, run, start } from './process.js'
import { tempDir } from './scope.js'

export const callerCommand = (settings) => `exec ${program('caller', settings).map(quote).join(' ')}`

/** Each fault that a relay has, with the status that the caller gives under it. */
const RELAY_FAULTS = [
  [{ type: 'network_latency', latency: '200ms' }, '203'],
  [{ type: 'network_bandwidth', rate: '4kbit' }, undefined],
  [{ type: 'network_partition', action: 'drop' }, '504'],
  [{ type: 'network_partition', action: 'reject' }, '521'],
  [{ type: 'lost_reply', percent: 100 }, '522'],
  [{ type: 'http_error', status: 429, headers: { 'Retry-After': 2 }, body: { busy: true } }, '429'],
  [{ type: 'connection_reset' }, undefined],
]

/** All of them on `stock`, one after another. The probe `other` must never notice. */
export const eachInTurn = (url) => ({
  faults: RELAY_FAULTS.map(([fault], index) => ({
    ...fault,
    dependency: 'stock',
    start_after: `${index * 1.5}s`,
    duration: '1.2s',
  })),
  duration: `${RELAY_FAULTS.length * 1.5}s`,
  probes: ['stock', 'other'].map((name) => ({ name, type: 'http', url: `${url}/${name}`, rate: 10 })),
  success_criteria: ['other.errors == 0'],
})

export function expectEachLanded(expect, { result, output }) {
  const [{ verdict, faults, probes }] = result.experiments
  expect(verdict, output).toBe('passed')
  expect(faults).toMatchObject(RELAY_FAULTS.map(() => ({ landed: true, removed: true })))
  expect(Object.keys(probes[0].during.outcomes)).toEqual(
    expect.arrayContaining(RELAY_FAULTS.flatMap(([, status]) => status ?? [])),
  )
  expect(probes[0].examples).toContainEqual({ outcome: '429', text: '2 {"busy":true}' })
  expect(probes[1].during.latency_p50).toBeLessThan(100)
}

/** A real nginx with a certificate of its own making, in `ca`. It answers with the Host header that it got. */
export async function startNginx(t, { namespace, port, names = 'DNS:localhost,IP:127.0.0.1' }) {
  const dir = tempDir(t, {
    'nginx.conf': `daemon off; master_process off; pid pid; error_log stderr notice; events {}
      http { access_log off; client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .; uwsgi_temp_path .; scgi_temp_path .;
        server { listen ${port} ssl; ssl_certificate ca.pem; ssl_certificate_key key.pem; return 200 $http_host; } }`,
  })
  const request =
    'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=stock -keyout key.pem -out ca.pem'
  await run(['openssl', ...request.split(' '), '-addext', `subjectAltName=${names}`], { cwd: dir })
  await start(t, ['nginx', '-e', 'stderr', '-p', dir, '-c', 'nginx.conf'], { namespace }).waitForOutput(
    /getrlimit|OS: Linux/,
  )
  return { ca: join(dir, 'ca.pem'), pem: readFileSync(join(dir, 'ca.pem'), 'utf8') }
}

/** A dockerd with an image of empty folders. `service(argv)` is a Compose service that runs this machine's programs in it. */
export async function startCompose(t, options) {
  const daemon = await startDocker(t, options)
  const root = tempDir(t)
  chmodSync(root, 0o755)
  for (const folder of ['usr', 'tmp', 'etc']) mkdirSync(join(root, folder))
  chmodSync(join(root, 'tmp'), 0o1777)
  for (const folder of ['bin', 'sbin', 'lib', 'lib64']) symlinkSync(`usr/${folder}`, join(root, folder))
  const archive = join(tempDir(t), 'image.tar')
  await run(['tar', '-cf', archive, '-C', root, '.'])
  await daemon.docker('import', archive, 'testbed/host')
  const packages = realpathSync(join(ROOT, 'node_modules'))
  const mounts = [...new Set(['/usr', ROOT, packages, dirname(process.execPath)])].map((path) => `${path}:${path}:ro`)
  const service = (command, more) => ({
    image: 'testbed/host',
    command,
    // As process 1, most of these programs ignore SIGTERM.
    stop_grace_period: '0s',
    ...more,
    volumes: [...mounts, ...(more?.volumes ?? [])],
  })
  /** The names of what is left of a project, and of the copies that runs made of it. */
  const remains = async (project) => {
    const lists = [
      ['ps', '--all', '--format={{.Names}}'],
      ['network', 'ls', '--format={{.Name}}'],
      ['volume', 'ls', '--format={{.Name}}'],
    ].map((list) => daemon.docker(...list, '--filter=label=com.docker.compose.project'))
    lists.push(daemon.docker('image', 'ls', '--format={{.Repository}}'))
    const names = (await Promise.all(lists)).flatMap((list) => list.split('\n'))
    const isOwn = new RegExp(`^${project}[-_]`)
    return names
      .filter((name) => isOwn.test(name))
      .sort()
      .join('\n')
  }
  return { ...daemon, service, remains }
}
