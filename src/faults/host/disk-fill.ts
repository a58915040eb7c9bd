import { quote } from '../../runtime/shell.js'
import { formatSize, MB, size } from '../../schema/units.js'
import { defineFault, MACHINES } from '../define.js'
import { daemonStep, ownLimit } from './shared/daemon.js'
import { findRoom } from './shared/disk.js'
import { filePath, pathMistakes } from './shared/path.js'

const ENOUGH = 0.9

export const diskFill = defineFault({
  use: 'See what the service does when its disk is nearly full.',
  evidence: 'free space taken',
  example: { path: '/tmp', size: '100MB' },
  sites: MACHINES,
  strength: { key: 'size', unit: 'bytes' },
  shape: {
    path: filePath.prefault('/tmp').describe('A folder on the disk'),
    size: size.describe('How much to take; % is of the free space'),
  },
  mistakes: ({ path }, kind) => pathMistakes('path', path, kind),
  describe: ({ path, size }) => ({ summary: `fill ${formatSize(size)} in ${path}` }),
  async plan({ path, size }, on) {
    const { dir, bytes, root, stillFits, demand } = await findRoom(on.site, path, size)
    const file = `${dir}/.chaos-action-${on.tag}`
    const fill = `fallocate -l ${bytes} /proc/self/fd/3 2>/dev/null || dd if=/dev/zero bs=${MB} count=${Math.floor(bytes / MB)} >&3`
    const step = await daemonStep(
      {
        what: 'the file that fills the disk',
        root,
        // The file is deleted but held open, so the space comes back when the process ends, even after a power cut.
        prepare: `${stillFits} && set -C && exec 3>${quote(file)} && rm ${quote(file)} && { ${fill}; }`,
        leaves: [file],
        argv: ['sleep', ownLimit(on)],
        measure: 'read -r id _; stat -L -c %b /proc/$id/fd/3',
        shows: 'taken from the free space',
        amount: { unit: 'bytes', scale: 512, level: Math.floor(bytes / MB) * MB * ENOUGH },
      },
      on,
    )
    return { mechanism: 'fallocate', steps: [step], demand }
  },
})
