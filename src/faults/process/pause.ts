import { sh } from '../../model/command.js'
import { defineFault, MACHINES } from '../define.js'
import { choiceDemand, choiceMistakes, describeChoice, processShape, withProcess } from './shared/find.js'

export const processPause = defineFault({
  use: 'Freeze a process, as a long garbage collection or a stalled VM would: connections stay open and nothing answers.',
  evidence: 'process state',
  example: { port: 6379 },
  sites: MACHINES,
  shape: processShape,
  mistakes: choiceMistakes,
  describe: (choice) => ({ summary: `pause ${describeChoice(choice)}`, demand: choiceDemand(choice) }),
  plan: (choice, on) =>
    withProcess(choice, on, ({ label, as, inState, send }) => ({
      steps: [
        {
          kind: 'shell',
          what: `the pause of ${label}`,
          run: [sh(send('STOP'), as)],
          undo: [sh(send('CONT'), as)],
          gone: sh(`! { ${inState('T').join(' || ')}; }`, as),
          meter: {
            read: sh(`${inState('T').join(' && ')} || { echo "the process is not stopped"; exit 1; }`, as),
            shows: `${label} was stopped`,
          },
        },
      ],
    })),
})
