import type { Command } from '../../model/command.js'
import { sh, words } from '../../runtime/shell.js'
import { line, list, script } from '../../schema/fields.js'
import { duration } from '../../schema/units.js'
import { defineFault } from '../define.js'

export const command = defineFault({
  use: 'Anything that you can script and take back, such as a certificate rotation or a failover.',
  evidence: '`check` exits 0',
  example: { inject: 'touch /tmp/maintenance', revert: 'rm -f /tmp/maintenance', check: 'test -e /tmp/maintenance' },
  sites: ['local', 'ssh'],
  confirm: true,
  shape: {
    inject: script.describe('Shell that starts the fault'),
    revert: script.describe('Shell that ends it; it must be safe to run twice'),
    check: script.describe('Shell that exits 0 while the fault holds, and only then'),
    ends: list(line, { max: 20 })
      .optional()
      .describe('The names of the `background` commands and containers that it is meant to end'),
    timeout: duration(1000, 3_600_000).prefault('60s').describe('How long each of the three may take'),
  },
  describe: ({ ends = [] }) => ({ summary: 'run a command', ends }),
  async plan({ inject, revert, check, timeout }, { site }) {
    await site.host.need(['sh'], 'script')
    const asUser = (source: string): Command => ({ argv: ['sh', '-ec', source], as: 'script', timeout })
    return {
      mechanism: 'sh',
      abrupt: true,
      steps: [
        {
          kind: 'shell',
          what: 'the command fault',
          run: [asUser(inject)],
          undo: [asUser(revert)],
          gone: { ...sh(`! ${words(asUser(check).argv)}`, 'script'), timeout },
          patience: 5000,
          meter: { read: asUser(check), shows: 'the check exited 0' },
        },
      ],
    }
  },
})
