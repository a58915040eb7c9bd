// An experiment that is a scan: plan and provision, run its trials, clean up, and judge.
import type { ScanSettings } from '../../model/scan.js'
import type { ExperimentRun } from '../experiment-run.js'
import { SCAN_LIFETIME } from '../plan/stage.js'
import type { Outcome } from '../result.js'
import { measureScan } from './result.js'
import { Scan } from './scan.js'

export async function runScan(run: ExperimentRun, settings: ScanSettings): Promise<Outcome | undefined> {
  const { experiment, suite, context } = run
  const scan = await run.withPlan(SCAN_LIFETIME, ({ rules }) =>
    new Scan(experiment, settings, suite, { ...context, rules }).run(),
  )
  await context.close()
  if (!scan) return undefined
  const measured = run.tryMeasure(() => measureScan(scan, suite, context.scope.errors))
  return { measured, planned: scan.faults.map(({ planned }) => planned) }
}
