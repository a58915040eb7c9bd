import { copyFileSync, existsSync, readdirSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { createNamespace } from './namespace.js'
import { hasNetem, KERNEL } from './needs.js'
import { findTool, PATH, program, quote, run, start } from './process.js'
import { BUNDLE } from './product.js'
import { tempDir, writeFiles } from './scope.js'

export const AZURE = '7783-7084-3265-9085-8269-3286-77'
const BOOT_MODULES = ['virtio_pci', '9pnet_virtio', '9p', 'overlay']
const NINE_P = '-t 9p -o trans=virtio,version=9p2000.L,msize=512000'

// The guest's root is this machine's, read-only, under an overlay in memory.
const init = (modules) => `#!/busybox sh
set -e
/busybox mkdir -p /bin /host /memory /new
/busybox --install -s /bin
export PATH=/bin
for module in ${modules.join(' ')}; do insmod /$module; done
mount ${NINE_P},ro,cache=loose host /host
mount -t tmpfs tmpfs /memory
mkdir /memory/upper /memory/work
mount -t overlay -o lowerdir=/host,upperdir=/memory/upper,workdir=/memory/work overlay /new
mkdir -p /new/exchange /new/scratch
mount ${NINE_P} exchange /new/exchange
mount -t tmpfs tmpfs /new/scratch
mount -t tmpfs tmpfs /new/run
mount -t proc proc /new/proc
mount -t sysfs sysfs /new/sys
mount -t cgroup2 cgroup2 /new/sys/fs/cgroup
mount -t devtmpfs devtmpfs /new/dev
mkdir -p /new/dev/pts /new/dev/shm
mount -t devpts devpts /new/dev/pts
ln -s /proc/self/fd /new/dev/fd
exec switch_root /new /bin/sh /exchange/main.sh
`

// With /lib/modules in place the kernel loads netem, htb, veth and the nftables parts as they are asked for.
const main = (version, argv) => `
export PATH=${quote(PATH)} TMPDIR=/scratch HOME=/root CHAOS_BUNDLE=${quote(BUNDLE)}
mkdir -p /lib/modules/${version}
mount --bind ${quote(join(KERNEL, 'lib/modules', version))} /lib/modules/${version}
ip link set lo up
${argv.map(quote).join(' ')}
sync
busybox poweroff -f
`

async function buildInitramfs(t, version) {
  const listing = await run(['modprobe', '-d', KERNEL, '-S', version, '--show-depends', '--all', ...BOOT_MODULES])
  const modules = [...new Set(listing.match(/(?<=^insmod ).*\.ko\S*/gm))]
  const dir = tempDir(t, { init: init(modules.map((path) => basename(path))) })
  for (const path of [findTool('busybox'), ...modules]) copyFileSync(path, join(dir, basename(path)))
  const input = readdirSync(dir).join('\n')
  await run(['cpio', '--quiet', '--create', '--format=newc', '--file=initramfs'], { cwd: dir, input })
  return join(dir, 'initramfs')
}

async function outcome(handle, resultFile) {
  const { output } = await handle.done
  const { value, error } = existsSync(resultFile)
    ? JSON.parse(readFileSync(resultFile, 'utf8'))
    : { error: 'It gave no result.' }
  if (error) throw new Error(`The scenario failed. ${error}\nOutput:\n${output.slice(-4000)}`)
  return value
}

/**
 * Boots a machine like a hosted runner, with netem, cgroup v2 and a cloud's firmware data, calls the export `name` of `module` (a path or URL) there as
 * `scenario(t, input)`, and gives what it returns, through JSON. The scenario may use the whole test bed, but not
 * vitest. Emulation is slow: put many checks in one boot, and use low rates and large delays.
 */
async function runInVm(t, module, { name = 'default', input, memory = 2048 } = {}) {
  const [version] = readdirSync(join(KERNEL, 'lib/modules'))
  const exchange = tempDir(t)
  const argv = program('scenario', { module, name, input, resultFile: '/exchange/result.json' })
  writeFiles(exchange, { 'main.sh': main(version, argv) })
  // A plain CPU and fixed addresses leave the emulator less to translate for each program that starts.
  const qemu = start(t, [
    ...`qemu-system-x86_64 -accel tcg -cpu Nehalem -m ${memory} -smp 2 -nographic -no-reboot -nic none`.split(' '),
    // A hosted runner's firmware. With no network card, its metadata address leads nowhere.
    ...['-smbios', `type=3,asset=${AZURE}`],
    ...['-kernel', join(KERNEL, `boot/vmlinuz-${version}`), '-initrd', await buildInitramfs(t, version)],
    ...['-append', 'console=ttyS0 quiet panic=-1 mitigations=off cryptomgr.notests norandmaps init_on_alloc=0'],
    ...['-virtfs', 'local,path=/,mount_tag=host,security_model=none,readonly=on,multidevs=remap'],
    ...['-virtfs', `local,path=${exchange},mount_tag=exchange,security_model=none`],
  ])
  return outcome(qemu, join(exchange, 'result.json'))
}

/** As `runInVm`, but in a namespace when the running kernel has netem itself. */
export async function runWithNetem(t, module, { name = 'default', input, ...vm } = {}) {
  if (!hasNetem()) return runInVm(t, module, { name, input, ...vm })
  const resultFile = join(tempDir(t), 'result.json')
  const namespace = await createNamespace(t)
  const argv = program('scenario', { module, name, input, resultFile })
  return outcome(namespace.start(argv, { env: { CHAOS_BUNDLE: BUNDLE } }), resultFile)
}
