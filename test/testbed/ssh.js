import { readFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { connect, createNamespace } from './namespace.js'
import { findTool, PATH, quote, run } from './process.js'
import { tempDir, writeFiles } from './scope.js'

async function startHost(dir, namespace, { port, env }) {
  const variables = Object.entries({ PATH, ...env }).map(([name, value]) => `"${name}=${value}"`)
  const options = [
    `AuthorizedKeysFile=${dir}/user-key.pub`,
    'StrictModes=no',
    'PasswordAuthentication=no',
    'PermitUserRC=no',
    'PidFile=none',
    'UsePAM=no',
    `SetEnv=${variables.join(' ')}`,
  ]
  const argv = [findTool('sshd'), '-D', '-e', '-f', '/dev/null', '-p', `${port}`, '-h', `${dir}/host-key`]
  const sshd = namespace.start([...argv, ...options.flatMap((option) => ['-o', option])])
  await sshd.waitForOutput(/Server listening on/)
  return sshd
}

/**
 * Real sshd hosts, each a namespace with a `name` (web-1…, or `names`), an `address` and a `home`, behind one bridge
 * with `client`. Run the product in `client` with `env`: its PATH leads to an `ssh` that reads `config` as the user's
 * own. Hosts named in `unknown` are left out of known_hosts; `hostEnv(name)` adds to a host's environment (PATH, say).
 * The hosts share this machine's files and processes; `cut()` and `mend()` take a host's link down and up.
 */
export async function startHosts(t, { count = 1, names, port = 22, unknown = [], hostEnv = () => ({}) } = {}) {
  names ??= Array.from({ length: count }, (_, index) => `web-${index + 1}`)
  const dir = tempDir(t)
  for (const key of ['host-key', 'user-key'])
    await run(['ssh-keygen', '-qt', 'ed25519', '-N', '', '-f', join(dir, key)])

  const homes = names.map(() => tempDir(t))
  const client = await createNamespace(t)
  const namespaces = await Promise.all(names.map((hostname) => createNamespace(t, { hostname })))
  const bridge = await connect(t, [client, ...namespaces])
  const hosts = await Promise.all(
    namespaces.map(async (namespace, index) => {
      const [name, home] = [names[index], homes[index]]
      const link = (state) => bridge.run(['ip', 'link', 'set', `port${index + 2}`, state])
      // Its own HOME also keeps this machine's shell start-up files out of the session.
      const sshd = await startHost(dir, namespace, { port, env: { HOME: home, TMPDIR: home, ...hostEnv(name) } })
      return Object.assign(namespace, { name, home, sshd, cut: () => link('down'), mend: () => link('up') })
    }),
  )

  const hostKey = readFileSync(join(dir, 'host-key.pub'), 'utf8')
  const known = hosts.filter(({ name }) => !unknown.includes(name))
  const config = join(dir, 'config')
  writeFiles(dir, {
    known_hosts: known.map(({ address }) => `${port === 22 ? address : `[${address}]:${port}`} ${hostKey}`).join(''),
    config: [
      ...hosts.map(({ name, address }) => `Host ${name}\n  HostName ${address}\n  Port ${port}`),
      `Host *\n  IdentityFile ${dir}/user-key\n  IdentitiesOnly yes\n  UserKnownHostsFile ${dir}/known_hosts`,
      // The post-quantum default costs enough CPU to distort the timing of fifty hosts on one machine.
      '  KexAlgorithms curve25519-sha256\n',
    ].join('\n'),
    'bin/ssh': `#!/bin/sh\nexec ${quote(findTool('ssh'))} -F ${quote(config)} "$@"\n`,
  })
  return { client, hosts, bridge, config, env: { PATH: join(dir, 'bin') + delimiter + PATH } }
}
