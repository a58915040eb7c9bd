// An experiment that is a scan: plan and provision, run its trials, clean up, and judge.
import { forScan } from '../../model/events.js'
import type { ScanSettings } from '../../model/scan.js'
import type { AbortScope } from '../../runtime/abort-scope.js'
import { SandboxUnfit } from '../../sandbox/sandbox.js'
import { LeftBehind } from '../../targets/host.js'
import type { ExperimentRun } from '../experiment-run.js'
import type { Plan } from '../plan/planner.js'
import { SCAN_LIFETIME } from '../plan/stage.js'
import type { Outcome } from '../result.js'
import { RunContext } from '../run-context.js'
import type { Runtime } from '../run/runtime.js'
import { measureScan } from './result.js'
import { Scan } from './scan.js'
import { ScannedService } from './scanned-service.js'
import type { NewCopy } from './service.js'
import { TrialPlanner } from './trial-planner.js'

type ScanRun = Pick<ExperimentRun, 'experiment' | 'suite' | 'context'>

function serviceIn(run: ScanRun, rules: Plan['rules'], runtime: Runtime, original?: ScannedService): ScannedService {
  const { experiment, suite, context } = run
  return new ScannedService(experiment, {
    ...context,
    runtime,
    rules,
    local: context.sites.local,
    planner: new TrialPlanner(experiment, suite, context, rules),
    tag: suite.nextTag(),
    discovers: !suite.request.contained && !original,
    // A test database's user or password is often "postgres", and masking that would hide the dependency's name.
    onName: (name) => suite.secrets.spare(name),
    original,
    copy: (first, own, scope) => copyOf(first, { ...run, experiment: own }, rules, scope),
  })
}

/** It has a sandbox and relays of its own. What `compose` and `setup` have provided is there already. */
function copyOf(first: ScannedService, run: ScanRun, rules: Plan['rules'], { signal }: AbortScope): NewCopy {
  const { provision, sites, env, scope } = run.context
  const dependencies = run.experiment.dependencies.filter((one) => !provision.relays.isBetweenContainers(one))
  const experiment = { ...run.experiment, dependencies, compose: undefined, setup: [], teardown: [] }
  const world = { ...run.suite.world, env, signal, emit: () => undefined }
  const suite = { ...run.suite, world, readOnlySites: sites }
  const context = new RunContext(experiment, suite)
  context.provision.original = provision
  let service: ScannedService | undefined
  return {
    runtime: context.runtime,
    async open() {
      await context.provision.prepare()
      await context.provision.start(SCAN_LIFETIME)
      service = serviceIn({ experiment, suite, context }, rules, context.runtime, first)
      return service
    },
    async close() {
      await service?.stop().catch(context.scope.end)
      await context.close()
      context.scope.errors.filter((error) => error instanceof LeftBehind).forEach(scope.end)
    },
  }
}

async function scanWith(run: ExperimentRun, { rules }: Plan) {
  const { experiment, context } = run
  const runtime = { ...context.runtime, emit: forScan(context.runtime.emit) }
  const service = serviceIn({ experiment, suite: run.suite, context }, rules, runtime)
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
  if (unfit instanceof SandboxUnfit && !done?.scan.log.faults.length && !suite.world.signal.aborted) {
    context.runtime.emit({ type: 'step', text: `starting again without the sandbox, since ${unfit.why}` })
    run.context = new RunContext(experiment, suite)
    run.context.provision.withoutSandbox = unfit.why
    return runScan(run, settings)
  }
  if (!done) return undefined
  const measured = run.tryMeasure(() => measureScan({ ...done, settings }, suite, context))
  return { measured, planned: done.scan.log.faults.map(({ planned }) => planned) }
}
