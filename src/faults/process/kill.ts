import { sh } from '../../runtime/shell.js'
import { flag, line } from '../../schema/fields.js'
import { defineFault, MACHINES, type Mistake } from '../define.js'
import { choiceDemand, choiceMistakes, describeChoice, processShape, signal, withProcess } from './shared/find.js'

export const processKill = defineFault({
  use: 'Kill a process, to test that it comes back, by its supervisor or by `restart`.',
  evidence: 'process state',
  example: { port: 6379, signal: 'SIGKILL' },
  sites: MACHINES,
  confirm: true,
  shape: {
    ...processShape,
    command: line.optional().describe('The name of a `background` command: all that it has started'),
    signal,
    restart: flag.prefault(false).describe('Start that command again as soon as it has ended'),
  },
  mistakes(params, kind): Mistake[] {
    const { command, restart } = params
    if (command !== undefined && kind !== 'local')
      return [['command', 'runs on this machine, so the target cannot have hosts or container.']]
    if (restart && command === undefined)
      return [['restart', 'needs `command`, the name of the `background` command to end and to start again.']]
    return choiceMistakes(params, kind, 'port, process and command')
  },
  describe: (params) => ({
    summary: `SIG${params.signal} to ${describeChoice(params)}${params.restart ? ', and start it again' : ''}`,
    demand: choiceDemand(params),
    command: params.command,
    restarts: params.restart,
  }),
  plan: (params, on) =>
    withProcess(params, on, ({ label, as, family, inState, send, victims }) => {
      const alive = inState('[^Z]').join(' || ')
      return {
        abrupt: true,
        traits: { once: true, instant: true },
        victims,
        steps: [
          {
            kind: 'shell',
            what: `the kill of ${label}`,
            run: [sh(`${alive} || { echo "it had already ended" >&2; exit 1; }\n${send(params.signal)}`, as)],
            undo: [],
            stops: { pids: family.map(({ pid }) => pid), as },
            meter: {
              read: sh(`if ${alive}; then echo "the process outlived the signal"; exit 1; fi`, as),
              shows: `${label} ended`,
            },
          },
        ],
      }
    }),
})
