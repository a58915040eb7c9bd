import { quote } from '../../runtime/shell.js'
import { integer, oneOf } from '../../schema/fields.js'
import { formatSize, MB, size } from '../../schema/units.js'
import { defineFault, MACHINES } from '../define.js'
import { daemonStep, fromProc, stressNg } from './shared/daemon.js'
import { findRoom } from './shared/disk.js'
import { filePath, pathMistakes } from './shared/path.js'

// These options bypass the page cache, so the I/O reaches the device. stress-ng must write a file before reading it.
const OPERATIONS = { read: 'wr-seq,rd-rnd,direct', write: 'wr-rnd,dsync', append: 'wr-seq,dsync' }

export const diskStress = defineFault({
  use: 'See whether the service copes when its disk is busy.',
  evidence: 'bytes moved',
  example: { op: 'write', path: '/tmp', size: '64MB' },
  sites: MACHINES,
  strength: { key: 'size', unit: 'bytes' },
  shape: {
    op: oneOf(['read', 'write', 'append'])
      .prefault('write')
      .describe('Random reads, random writes, or writes in order'),
    path: filePath.prefault('/tmp').describe('A folder on the disk'),
    size: size.prefault('256MB').describe('The size of all its files together; % is of the free space'),
    workers: integer(1, 64).prefault(1).describe('How many processes do it'),
  },
  mistakes: ({ path }, kind) => pathMistakes('path', path, kind),
  describe: ({ op, path, size }) => ({ summary: `${op} ${formatSize(size)} in ${path}` }),
  async plan({ op, path, size, workers }, on) {
    const { dir, bytes, root, stillFits, demand } = await findRoom(on.site, path, size)
    const work = `${dir}/.chaos-action-${on.tag}`
    // A tmpfs has no device, and older kernels refuse direct reads on one.
    const options = demand.memory ? OPERATIONS[op].replace(',direct', '') : OPERATIONS[op]
    const step = await daemonStep(
      {
        what: 'the disk stressor',
        root,
        prepare: `${stillFits} && mkdir -m 700 ${quote(work)}`,
        leaves: [work],
        argv: stressNg(on, '--hdd', workers, '--hdd-bytes', bytes, '--hdd-opts', options, '--temp-path', work),
        measure: fromProc('io', op === 'read' ? '^rchar' : '^wchar'),
        shows: op === 'read' ? 'read' : 'written',
        amount: { unit: 'bytes', scale: 1, level: MB },
      },
      on,
    )
    return { mechanism: 'stress-ng', steps: [step], traits: { gradual: true }, demand }
  },
})
