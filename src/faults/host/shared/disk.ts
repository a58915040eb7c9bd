// What the disk faults have in common: a folder on the target, and room in it.
import { ChaosError } from '../../../model/errors.js'
import type { Demand } from '../../../model/fault.js'
import type { MachineSite } from '../../../model/target.js'
import { quote, sh } from '../../../runtime/shell.js'
import { bytesOf, formatBytes, MB, type Size } from '../../../schema/units.js'
import { pathFromHost } from './path.js'

/** Files on a tmpfs take memory, so the policy's limits on memory apply to them. */
async function memoryDemand(site: MachineSite, bytes: number): Promise<Demand> {
  const { memory, available } = await site.capacity()
  return { memory: { share: bytes / memory, bytes, available } }
}

/** Where a fault may write, how much, and whether that takes root. */
export async function findRoom(site: MachineSite, path: string, size: Size) {
  const dir = await pathFromHost(site, path)
  const usable = `[ -d ${quote(dir)} ] && [ -w ${quote(dir)} ]`
  const root =
    site.kind === 'container' || (await site.host.exec(sh(`[ ! -e ${quote(dir)} ] || ${usable}`))).status !== 0
  const as = root ? 'root' : undefined
  const found = await site.host.exec(sh(`${usable} && stat -f -c '%S %b %a %T' ${quote(`${dir}/.`)}`, as))
  if (found.status !== 0) {
    throw new ChaosError(
      `${path} on ${site.label} is not a folder that can be written to.`,
      'Set `path` to one that is.',
    )
  }
  const [block = 0, blocks = 0, freeBlocks = 0] = found.stdout.split(' ').map(Number)
  const free = block * freeBlocks
  const bytes = bytesOf(size, free)
  // The service, its logs and the undo all need a little room.
  const kept = Math.min(Math.max((block * blocks) / 100, MB), 1024 * MB)
  if (bytes > free - kept) {
    throw new ChaosError(
      `${formatBytes(bytes)} would leave no room in ${path} on ${site.label}, which has ${formatBytes(free)} free.`,
      `Ask for at most ${formatBytes(Math.max(0, free - kept))}.`,
    )
  }
  // Another fault, or the service, may take room between the plan and the injection.
  const stillFits = `{ [ $(($(stat -f -c '%S * %a' ${quote(dir)}) - ${bytes})) -ge ${Math.floor(kept / 2)} ] || { echo "it would now leave the disk no room" >&2; false; }; }`
  const inMemory = /tmpfs|ramfs/.test(found.stdout)
  return { dir, bytes, root, stillFits, demand: inMemory ? await memoryDemand(site, bytes) : {} }
}
