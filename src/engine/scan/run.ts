// An experiment that is a scan: plan and provision, run its trials, clean up, and judge.
import { quietly } from '../../model/events.js'
import type { ScanSettings } from '../../model/scan.js'
import { SandboxUnfit } from '../../sandbox/sandbox.js'
import type { ExperimentRun } from '../experiment-run.js'
import type { Plan } from '../plan/planner.js'
import { SCAN_LIFETIME } from '../plan/stage.js'
import type { Outcome } from '../result.js'
import { RunContext } from '../run-context.js'
import { measureScan } from './result.js'
import { Scan } from './scan.js'
import { ScannedService } from './scanned-service.js'
import { TrialPlanner } from './trial-planner.js'

async function scanWith({ experiment, suite, context }: ExperimentRun, { rules }: Plan) {
  const runtime = { ...context.runtime, emit: quietly(context.runtime.emit) }
  const service = new ScannedService(experiment, {
    ...context,
    runtime,
    rules,
    local: context.sites.local,
    planner: new TrialPlanner(experiment, suite, context, rules),
    tag: suite.nextTag(),
    discovers: !suite.request.contained,
    // A test database's user or password is often "postgres", and masking that would hide the dependency's name.
    onName: (name) => suite.secrets.spare(name),
  })
  const scan = await new Scan(experiment, service, runtime).run()
  await service.containerWatch.close()
  return { service, scan }
}

export async function runScan(run: ExperimentRun, settings: ScanSettings): Promise<Outcome | undefined> {
  const { experiment, suite, context } = run
  if (suite.request.contained) context.provision.withoutSandbox = 'it is the demo'
  const done = await run.withPlan(SCAN_LIFETIME, (plan) => scanWith(run, plan))
  await context.close()
  // A second start must not wipe out a clean-up that failed since, nor the findings and the time of faults already made.
  const unfit = context.scope.errors.at(-1)
  if (unfit instanceof SandboxUnfit && !done?.scan.faults.length && !suite.world.signal.aborted) {
    context.runtime.emit({ type: 'step', text: `starting again without the sandbox, since ${unfit.why}` })
    run.context = new RunContext(experiment, suite)
    run.context.provision.withoutSandbox = unfit.why
    return runScan(run, settings)
  }
  if (!done) return undefined
  const measured = run.tryMeasure(() => measureScan({ ...done, settings }, suite, context))
  return { measured, planned: done.scan.faults.map(({ planned }) => planned) }
}
