import { once } from 'node:events'
import { closeSync, openSync, readlinkSync } from 'node:fs'
import { attempt, findProcesses, program, run, signal, start } from './process.js'
import { waitFor } from './scope.js'

// A new sysfs shows the namespace's own interfaces, and an empty /run hides the sockets of the machine's daemons.
// It would also show the firmware's data again, which on a cloud has the product ask that cloud's metadata service.
// `cat` then holds the namespace until the test's process goes away, however it does.
const HOLD = `set -e
mount -t tmpfs -o mode=755 tmpfs /run
mkdir /run/sys /run/sshd
mount -t sysfs sysfs /run/sys
[ ! -d /run/sys/class/dmi ] || mount -t tmpfs tmpfs /run/sys/class/dmi
mount --rbind /sys/fs/cgroup /run/sys/fs/cgroup
mount --rbind /run/sys /sys
ip link set lo up
[ -z "$1" ] || hostname "$1"
echo ready
exec cat`

/**
 * A network, mount and host-name namespace with `lo` up and no way out. Pass it as `namespace` to the other parts.
 * Whatever still runs inside is killed with the scope.
 */
export async function createNamespace(t, { hostname = '' } = {}) {
  const holder = start(t, ['unshare', '--net', '--mount', '--uts', 'sh', '-c', HOLD, 'sh', hostname], { input: null })
  await holder.waitForOutput(/^ready$/m)
  const { pid } = holder
  const id = readlinkSync(`/proc/${pid}/ns/net`)
  // While this is open the kernel cannot give the id to a namespace of another test.
  const pin = openSync(`/proc/${pid}/ns/net`)
  const processes = () => findProcesses((other) => other !== pid && readlinkSync(`/proc/${other}/ns/net`) === id)
  t.onTestFinished(async () => {
    await waitFor('the namespace to empty', () => processes().map((left) => signal(left.pid, 'SIGKILL')).length === 0)
    closeSync(pin)
  })

  const namespace = {
    pid,
    processes,
    wrap: (argv, cwd = '/') => ['nsenter', `--target=${pid}`, '--net', '--mount', '--uts', 'env', '-C', cwd, ...argv],
    run: (argv, options) => run(argv, { ...options, namespace }),
    attempt: (argv, options) => attempt(argv, { ...options, namespace }),
    start: (argv, options) => start(t, argv, { ...options, namespace }),
    sh: (script, options) => namespace.run(['sh', '-ec', script], options),
    snapshot: () => snapshot(namespace),

    /** Makes a server of this process listen inside, by borrowing a socket that was bound there. Gives the port. */
    async listen(server, { port = 0, host = '127.0.0.1' } = {}) {
      const lender = namespace.start(program('lend-socket', { port, host }), { ipc: true })
      let socket
      lender.child.once('message', (_, handle) => (socket = handle))
      await lender.ready('a listening socket', () => socket)
      await lender.stop()
      await once(server.listen(socket), 'listening')
      return server.address().port
    },
  }
  return namespace
}

/**
 * Gives passwordless sudo to `uids` and to no other user of /etc/sudoers.d, in the namespace's own mounts only.
 * sudo looks up the host's name, so the namespace should be called `localhost`.
 */
export const grantSudo = (namespace, uids) =>
  namespace.sh('mount -t tmpfs -o mode=755 tmpfs /etc/sudoers.d; cat >/etc/sudoers.d/test', {
    input: uids.map((uid) => `#${uid} ALL=(root) NOPASSWD: ALL\n`).join(''),
  })

/** The qdiscs and nftables rules, without counters, of a namespace or a container: equal before and after a run. */
export async function snapshot(namespace) {
  const [qdiscs, nftables] = await Promise.all([
    run(['tc', 'qdisc', 'show'], { namespace }),
    run(['nft', '--stateless', 'list', 'ruleset'], { namespace }),
  ])
  return { qdiscs: qdiscs.replace(/ (refcnt|direct_packets_stat) \d+/g, ''), nftables }
}

/**
 * Joins namespaces by veth pairs to a bridge in one of its own. The nth member gets `eth0` with a default route,
 * and the addresses 10.77.0.n and fd77::n as `address` and `address6`. Gives the bridge's namespace, where the nth
 * member's link is `portN`: taking that down cuts the member off without touching it.
 */
export async function connect(t, members) {
  const bridge = await createNamespace(t)
  const ip = (namespace, lines) => namespace.run(['ip', '-batch', '-'], { input: `${lines.join('\n')}\n` })
  await ip(bridge, [
    'link add bridge0 up type bridge',
    ...members.flatMap((member, index) => [
      `link add port${index + 1} type veth peer name eth0 netns ${member.pid}`,
      `link set port${index + 1} master bridge0 up`,
    ]),
  ])
  await Promise.all(
    members.map((member, index) => {
      Object.assign(member, { address: `10.77.0.${index + 1}`, address6: `fd77::${index + 1}` })
      return ip(member, [
        `address add ${member.address}/24 dev eth0`,
        `address add ${member.address6}/64 dev eth0 nodad`,
        'link set eth0 up',
        'route add default via 10.77.0.254',
      ])
    }),
  )
  await waitFor('the bridge to forward', async () => {
    const ports = await bridge.run(['bridge', 'link'])
    return ports.match(/state forwarding/g)?.length === members.length
  })
  return bridge
}
