import { sh, words, type Command } from '../../model/command.js'
import { text } from '../../schema/fields.js'
import { duration } from '../../schema/units.js'
import { defineFault } from '../define.js'

export const command = defineFault({
  use: 'Anything that you can script and take back, such as a certificate rotation or a failover.',
  evidence: '`check` exits 0',
  example: { inject: 'touch /tmp/maintenance', revert: 'rm -f /tmp/maintenance', check: 'test -e /tmp/maintenance' },
  sites: ['local', 'ssh'],
  confirm: true,
  runsShell: true,
  shape: {
    inject: text.describe('Shell that starts the fault'),
    revert: text.describe('Shell that ends it; it must be safe to run twice'),
    check: text.describe('Shell that exits 0 while the fault holds, and only then'),
    timeout: duration(1000, 3_600_000).prefault('60s').describe('How long each of the three may take'),
  },
  describe: () => ({ summary: 'run a command' }),
  async plan({ inject, revert, check, timeout }, { site }) {
    await site.host.need(['sh'], 'script')
    const script = (source: string): Command => ({ argv: ['sh', '-ec', source], as: 'script', timeout })
    return {
      mechanism: 'sh',
      abrupt: true,
      steps: [
        {
          kind: 'shell',
          what: 'the command fault',
          run: [script(inject)],
          undo: [script(revert)],
          gone: { ...sh(`! ${words(script(check).argv)}`, 'script'), timeout },
          patience: 5000,
          meter: { read: script(check), shows: 'the check exited 0' },
        },
      ],
    }
  },
})
