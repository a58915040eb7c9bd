import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { postgresTool } from './postgres.js'
import { findTool, PATH, ROOT, TOOLS } from './process.js'

/** Where scripts/install-test-tools.sh unpacks the VM's kernel. */
export const KERNEL = join(ROOT, '.cache/kernel')

const succeeds = (file, ...args) => spawnSync(file, args, { env: { PATH }, stdio: 'ignore' }).status === 0
const unless = (holds, reason) => (holds ? [] : [reason])

/** Whether the running kernel has netem, tried in a throw-away namespace. */
export const hasNetem = () => succeeds('unshare', '--net', 'tc', 'qdisc', 'add', 'dev', 'lo', 'root', 'netem')

const NEEDS = {
  root: () => unless(process.getuid?.() === 0, 'root'),
  namespaces: () => [
    ...missing('root', 'ip', 'tc', 'nft', 'nsenter'),
    ...unless(succeeds('unshare', '--net', '--mount', 'true'), 'the right to make namespaces'),
  ],
  vm: () => [
    ...missing('root', 'qemu-system-x86_64', 'busybox', 'cpio', 'modprobe'),
    ...unless(existsSync(KERNEL), 'a kernel in .cache/kernel'),
  ],
  netem: () => (hasNetem() ? missing('namespaces') : missing('vm')),
  containers: () => missing('namespaces', 'dockerd', 'docker', 'busybox'),
  hosts: () => missing('namespaces', 'sshd', 'ssh', 'ssh-keygen'),
  postgres: () => [...missing('root', 'setpriv'), ...unless(postgresTool('initdb'), 'PostgreSQL')],
  wordpress: () => [
    ...missing('namespaces', 'setpriv', 'curl', 'nginx', 'php', 'php-fpm8.2', 'mariadbd'),
    ...unless(existsSync('/usr/share/wordpress/wp-content/themes/twentytwentythree'), 'WordPress and its theme'),
  ],
  django: () => [
    ...missing('namespaces', 'postgres', 'curl', 'gunicorn', 'memcached', 'rabbitmq-server'),
    ...['django', 'psycopg2', 'pymemcache', 'celery'].flatMap((name) =>
      unless(existsSync(`/usr/lib/python3/dist-packages/${name}`), `python3-${name}`),
    ),
  ],
  kubernetes: () => missing('etcd', 'kube-apiserver', 'kube-controller-manager', 'kubectl'),
  workflows: () => [
    ...missing('namespaces', 'act', 'git'),
    ...unless(existsSync(join(TOOLS, 'node')), 'Node 24 in .cache/tools'),
  ],
}

function missing(...names) {
  return [...new Set(names.flatMap((name) => NEEDS[name]?.() ?? unless(findTool(name), name)))]
}

/**
 * For `describe.runIf(needs('namespaces', 'stress-ng'))`. A name is a key of NEEDS or a program. When something is
 * missing this prints why and gives false; in CI it throws, since a suite that is skipped there protects nothing.
 */
export function needs(...names) {
  const lacking = missing(...names)
  if (lacking.length === 0) return true
  const reason = `needs ${lacking.join(', ')}. Run scripts/test.sh as root to install the tools and run it.`
  if (process.env.CI === 'true') throw new Error(`This suite may not be skipped in CI, and it ${reason}`)
  process.stderr.write(`Skipping a suite that ${reason}\n`)
  return false
}
