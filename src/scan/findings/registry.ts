import { badWrite } from './bad-write.js'
import { crash } from './crash.js'
import type { FindingType } from './finding-type.js'
import { hang } from './hang.js'
import { noRecovery } from './no-recovery.js'
import { nowRequired } from './now-required.js'
import { retryStorm } from './retry-storm.js'
import { spillover } from './spillover.js'

/** The gravest first. */
export const FINDINGS: FindingType[] = [nowRequired, crash, badWrite, noRecovery, hang, spillover, retryStorm]
