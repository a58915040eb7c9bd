import { defineFault, MACHINES } from '../define.js'
import { choiceDemand, choiceMistakes, describeChoice, processShape, withProcess } from './shared/find.js'
import { pauseStep } from './shared/tree.js'

export const processPause = defineFault({
  use: 'Freeze a process, as a long garbage collection or a stalled VM would: connections stay open and nothing answers.',
  evidence: 'process state',
  example: { port: 6379 },
  sites: MACHINES,
  shape: processShape,
  mistakes: choiceMistakes,
  describe: (choice) => ({ summary: `pause ${describeChoice(choice)}`, demand: choiceDemand(choice) }),
  plan: (choice, on) => withProcess(choice, on, (found) => ({ steps: [pauseStep(found, on.tag)] })),
})
