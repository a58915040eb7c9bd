import { sh } from '../../runtime/shell.js'
import { defineFault, MACHINES } from '../define.js'
import { choiceDemand, choiceMistakes, describeChoice, processShape, signal, withProcess } from './shared/find.js'

export const processKill = defineFault({
  use: 'Kill a process, to test that its supervisor brings it back, and how long that takes. Nothing here restarts it.',
  evidence: 'process state',
  example: { port: 6379, signal: 'SIGKILL' },
  sites: MACHINES,
  confirm: true,
  shape: { ...processShape, signal },
  mistakes: choiceMistakes,
  describe: (params) => ({ summary: `SIG${params.signal} to ${describeChoice(params)}`, demand: choiceDemand(params) }),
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
