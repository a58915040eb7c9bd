// Gives a copy its own view of the files. It reads the machine's, and what it writes goes to memory and ends with it.
import { chmodSync, chownSync, mkdirSync, openSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs'
import { unlessGone } from '../../runtime/sockets.js'
import { mountAll, O_PATH, type Mount } from './mounts.js'
import { runTool } from '../tools.js'

const KERNELS = /^\/(proc|sys|dev(?!\/shm))(\/|$)/
// No socket can be reached through an overlay, and the system's own get no relay. So these stay as they are.
const WITH_SYSTEM_SOCKETS = ['/run/systemd', '/run/dbus', '/run/nscd', '/var/lib/sss']
const SOURCE = 'chaos-copy'

function mountsHere() {
  const unescaped = (word: string) =>
    word.replace(/\\(\d{3})/g, (_, code: string) => String.fromCharCode(parseInt(code, 8)))
  const rows = readFileSync('/proc/self/mounts', 'utf8').trim().split('\n')
  return rows.map((row) => row.split(' ')).map(([source, path = '']) => ({ source, path: unescaped(path) }))
}

/**
 * The folder is first made read-only, so that no write gets through where the kernel refuses an overlay. It is named by a
 * descriptor, since the overlay on a folder above it hides it.
 */
function layersOver(path: string, index: number, isRootless: boolean): Mount[] {
  const real = `/proc/${process.pid}/fd/${openSync(path, O_PATH)}`
  const readOnly = { source: real, path, type: 'none', options: 'rbind,ro' }
  const stats = statSync(real)
  if (!stats.isDirectory() || WITH_SYSTEM_SOCKETS.includes(path)) return [readOnly]
  const [upper, work] = [`upper${index}`, `work${index}`]
  for (const folder of [upper, work]) mkdirSync(folder)
  chmodSync(upper, stats.mode | (isRootless ? 0o700 : 0))
  unlessGone(() => chownSync(upper, stats.uid, stats.gid))
  const options = `lowerdir=${real},upperdir=${upper},workdir=${work}${isRootless ? ',userxattr' : ''}`
  return [readOnly, { source: `${SOURCE}${index}`, path, type: 'overlay', options }]
}

/**
 * `own` are the folders that the user surely writes to, the working folder first. In a user namespace an overlay takes no
 * write below a folder of another user's, so these get one each.
 */
export async function keepWritesPrivate(own: string[]): Promise<void> {
  const isRootless = process.getuid?.() !== 0
  const folders = own.flatMap((path) => unlessGone(() => realpathSync(path)) ?? [])
  const top = readdirSync('/', { withFileTypes: true }).filter((entry) => entry.isDirectory())
  const all = [
    ...top.map(({ name }) => `/${name}`),
    ...mountsHere().map(({ path }) => path),
    ...WITH_SYSTEM_SOCKETS,
    ...(isRootless ? folders : []),
  ]
  const paths = [...new Set(all)].filter((path) => path !== '/' && !KERNELS.test(path)).sort()
  await mountAll(paths.flatMap((path, index) => unlessGone(() => layersOver(path, index, isRootless)) ?? []))
  await runTool(['mount', '--no-mtab', '--options', 'remount,bind,ro', '/']).catch(String)
  const nearest = mountsHere().findLast(({ path }) => `${folders[0]}/`.startsWith(`${path}/`))
  if (!nearest?.source?.startsWith(SOURCE)) throw new Error('the kernel puts no overlay on the working folder')
}
