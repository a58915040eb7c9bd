import { badLiveness } from './bad-liveness.js'
import { badWrite } from './bad-write.js'
import { crash } from './crash.js'
import type { FindingType } from './finding-type.js'
import { hang } from './hang.js'
import { memoryGrowth } from './memory-growth.js'
import { noFailover } from './no-failover.js'
import { noRecovery } from './no-recovery.js'
import { nowRequired } from './now-required.js'
import { retryStorm } from './retry-storm.js'
import { slowRecovery } from './slow-recovery.js'
import { spillover } from './spillover.js'
import { stalled } from './stalled.js'
import { uncleanStop } from './unclean-stop.js'
import { wrongAnswer } from './wrong-answer.js'
import { wrongStatus } from './wrong-status.js'

/** The gravest first. */
export const FINDINGS: FindingType[] = [
  nowRequired,
  crash,
  badWrite,
  noRecovery,
  stalled,
  hang,
  spillover,
  badLiveness,
  retryStorm,
  wrongAnswer,
  wrongStatus,
  noFailover,
  memoryGrowth,
  slowRecovery,
  uncleanStop,
]
