// Where an experiment runs: its targets, and what was provisioned for it. Experiments that share a stage share this too.
import type { Variables } from '../model/environment.js'
import { quietly } from '../model/events.js'
import type { Experiment } from '../model/experiment.js'
import { AbortScope } from '../runtime/abort-scope.js'
import { systemClock } from '../runtime/clock.js'
import { launch } from '../service/script.js'
import { Sites } from '../targets/sites.js'
import type { Suite } from './suite-context.js'
import type { Planning } from './plan/plan.js'
import { Provision } from './provision.js'
import type { Runtime } from './run/runtime.js'

export class RunContext {
  readonly scope: AbortScope
  /** The variables for the guards and for Docker. The service's commands have their own, in the runtime. */
  readonly env: Variables
  readonly sites: Sites
  readonly runtime: Runtime
  readonly provision: Provision
  /** The warnings of the experiment that is running. */
  warnings: string[] = []
  /** Set once the stage's fixtures are settled. */
  sharedDrivers?: Planning['sharedDrivers']
  private readonly ownsSites: boolean

  constructor(experiment: Experiment, suite: Suite) {
    const { world, journal, nextTag, readOnlySites } = suite
    this.scope = new AbortScope(world.signal)
    this.env = { ...world.env }
    // A Compose project changes the variables that containers are found by.
    const shared = experiment.compose === undefined ? readOnlySites : undefined
    this.ownsSites = !shared
    this.sites = shared ?? new Sites({ ...world, env: this.env, journal, onLost: this.scope.end })
    this.runtime = this.runtimeFor(suite, experiment.range ? quietly(world.emit) : world.emit)
    this.provision = new Provision(experiment, this.sites, this.runtime, { env: this.env, nextTag })
  }

  /** An undo that fails is among the scope's errors afterwards. */
  async close(): Promise<void> {
    await this.provision.close()
    this.scope.close()
    if (this.ownsSites) await this.sites.close()
  }

  private runtimeFor({ world, request, secrets }: Suite, emit: Runtime['emit']): Runtime {
    const { cwd } = world
    // A copy, which is pointed at the relays.
    const env = { ...world.env }
    const mask = (text: string) => secrets.hidePrinted(text)
    const execContext: Runtime['execContext'] = {
      cwd,
      env,
      mask,
      keepSecret: (value: string) => secrets.add(value),
      keepPassingSecret: (value: string) => secrets.addPassing(value),
      keepReadable: (value: string) => secrets.spareMade(value),
      keepSecretsOf({ name, variables }) {
        secrets.spare(name)
        secrets.addVariables(variables)
      },
      monitoringUrl: request.monitoringUrl,
      launch: (script, variables, as) =>
        launch(script, { cwd, env: { ...env, ...variables }, mask }, as && execContext.launchers?.[as]),
    }
    const warn = (message: string) => {
      if (this.warnings.includes(message)) return
      this.warnings.push(message)
      emit({ type: 'warning', message })
    }
    return { clock: systemClock, scope: this.scope, execContext, emit, warn }
  }
}
