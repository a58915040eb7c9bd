// The product's own loader, stage, trial and judge, against a service, faults and scripts that exist only here.
import { closeStage, reachBaseline, recordTrial, withErrors } from '../../src/engine/record.js'
import { measure } from '../../src/engine/result.js'
import { Stage } from '../../src/engine/run/stage.js'
import { judge } from '../../src/judge/judge.js'
import { fieldsOf } from '../../src/probes/http/fields.js'
import { AbortScope } from '../../src/runtime/abort-scope.js'
import { load } from '../config/loading.js'
import { simulatedClock } from '../testbed/clock.js'

export const FAULT = { type: 'command', inject: 'on', revert: 'off', check: 'is on' }
export const WEB = { name: 'web', type: 'http', url: 'http://127.0.0.1:9/', rate: 20 }

export const ON = { state: 'on', text: 'it was on' }
export const OFF = { state: 'off', text: 'it was off' }

const USUAL = {
  name: 'Trial',
  faults: [FAULT],
  warmup: '200ms',
  baseline: '4s',
  duration: '4s',
  recovery_timeout: '10s',
  probes: [WEB],
  success_criteria: ['error_rate < 1%'],
}

/**
 * The world, as functions of `at`: `{ time, on, into, since, faults, sent }`. `on` is whether any fault is, `into` the time
 * since the first began, `since` the time since the last was undone (both -1 until then), `faults[n].on` is for one, and
 * `sent` counts the probes' requests.
 *
 * - `service(at, probe)` answers a request: a latency, an outcome such as '503', or `{ latency, outcome, body, json, held }`.
 *   A `held` answer comes when no fault is on, or with `held: 'long'` when the trial is over.
 * - `faults[n]` is `{ read(at, site), apply(), undo(), undoPlumbing(), applyTakes, sites, ...plan }`. Its
 *   `traffic(at)` is the running total for what it breaks.
 * - `checks[run](at)` gives `{ takes, code }`, and `background[run](at)` gives `{ code, output }` once it exits.
 * - `gauges[name](at)` gives a value.
 * - `beside` has the `clock` of another world, and a `signal` that ends this one.
 * - `every(at, { clock, scope })` is called each 10 ms.
 */
export function createWorld(
  fields,
  { service = () => 10, faults = [], checks = {}, background = {}, gauges = {}, every, emit, beside } = {},
) {
  const [experiment] = load({ ...USUAL, ...fields })
  const clock = beside?.clock ?? simulatedClock()
  const scope = new AbortScope(beside?.signal ?? new AbortController().signal)
  const states = experiment.faults.map(() => ({ on: false }))
  const seen = { events: [], warnings: [], running: new Set(), fixturesInPlace: 0, states }

  let sent = 0

  function at() {
    const time = clock.now()
    const began = Math.min(...states.map(({ began = Infinity }) => began))
    const ended = Math.max(...states.map(({ on, ended = Infinity }) => (on ? Infinity : ended)))
    const [into, since] = [began, ended].map((moment) => (moment === Infinity ? -1 : time - moment))
    return { time, on: states.some(({ on }) => on), into, since, faults: states, sent }
  }

  /** Calls `act` with the first truthy value that `look` gives. Returns a way to give up. */
  function when(look, act) {
    const stop = clock.repeat(10, () => {
      const value = look()
      if (!value) return
      stop()
      act(value)
    })
    return stop
  }

  const sender = (name) => ({
    send(done) {
      sent++
      const given = service(at(), name)
      const answer = { number: { latency: given }, string: { outcome: given } }[typeof given] ?? given
      const { latency = 10, outcome = '200', body, size, held, json } = answer
      const fields = json && fieldsOf(JSON.stringify(json))
      const reply = () =>
        done({ name: outcome, failed: !/^[23]/.test(outcome), size, fields, detail: body && (() => body) })
      return held
        ? when(() => (held === 'long' ? states.every(({ isKept }) => !isKept) : !at().on), reply)
        : clock.after(latency, reply)
    },
    close() {},
  })

  function launch(run) {
    const { promise: exited, resolve } = withResolvers()
    let output = ''
    const script = { pid: 100 + Object.keys(background).indexOf(run), exited }
    const exit = (how) => {
      output = how.output ?? ''
      resolve(how.code ?? 0)
    }
    const check = checks[run]?.(at())
    const cancel = check ? clock.after(check.takes ?? 50, () => exit(check)) : when(() => background[run]?.(at()), exit)
    seen.running.add(script)
    const stop = async () => {
      cancel()
      seen.running.delete(script)
    }
    return Object.assign(script, {
      output: () => output,
      recent: () => output,
      log: () => output,
      processes: () => [],
      stop,
    })
  }

  const planned = experiment.faults.map((fault, index) => {
    const {
      read = () => ON,
      apply,
      undo,
      undoFixture,
      traffic,
      applyTakes = 5,
      sites = ['here'],
      ...plan
    } = faults[index] ?? {}
    const state = states[index]
    const fixtures = {
      async apply() {
        seen.fixturesInPlace++
        return {
          async undo() {
            undoFixture?.()
            seen.fixturesInPlace--
          },
        }
      },
    }
    const operationOn = (site) => ({
      traffic: traffic && (async () => traffic(at())),
      async apply() {
        await clock.pause(applyTakes)
        apply?.()
        Object.assign(state, { on: true, isKept: true, began: state.began ?? clock.now() })
        return {
          evidence: async () => read(at(), site),
          release: async () => (state.isKept = false),
          async undo() {
            await clock.pause(5)
            undo?.()
            Object.assign(state, { on: false, ended: clock.now() })
          },
        }
      },
    })
    const sitePlan = (label) => ({
      site: { label },
      plan,
      operations: [{ fixtures: [fixtures], operation: operationOn(label) }],
    })
    return { fault, fixtures, sitePlans: sites.map(sitePlan) }
  })

  const gauge = (name) => ({
    kind: 'gauge',
    name,
    unit: 'number',
    interval: 500,
    lag: 0,
    open: async () => async () => ({ values: [gauges[name](at())] }),
  })
  const requests = experiment.probes.filter(({ kind }) => kind === 'request')
  const plan = {
    experiment,
    probes: [
      ...requests.map((probe) => ({ ...probe, open: async () => sender(probe.name) })),
      ...Object.keys(gauges).map(gauge),
    ],
    stopConditions: experiment.stop_conditions.map((criterion) => ({ criterion, firesWhen: true })),
    fixtures: planned.map(({ fixtures }) => fixtures),
    containers: { members: [] },
  }
  const runtime = {
    clock,
    scope,
    execContext: { launch, mask: (text) => text, keepSecretsOf() {} },
    warn: (message) => seen.warnings.push(message),
    emit(event) {
      emit?.(event, at())
      seen.events.push(event)
    },
  }
  if (every) clock.repeat(10, () => every(at(), { clock, scope }))
  return { experiment, plan, planned, runtime, clock, scope, seen, at }
}

function withResolvers() {
  let resolve
  return { promise: new Promise((given) => (resolve = given)), resolve: (value) => resolve(value) }
}

/** Runs an experiment in that world. Gives its result, the obligations that are `broken`, and what it `left` behind. */
export async function simulate(fields, behaviour) {
  const { experiment, plan, planned, runtime, clock, scope, seen } = createWorld(fields, behaviour)
  const stage = new Stage(plan, runtime)
  const record = async () => {
    await scope.attempt(() => stage.start())
    await reachBaseline(stage, async () => planned)
    return closeStage(stage, planned, await recordTrial(stage, planned))
  }
  const recorded = await clock.finish(record())
  const history = withErrors(recorded, scope.errors)
  const result = measure(history, judge(experiment, history), [])
  return {
    ...result,
    experiment,
    history,
    took: clock.now(),
    announced: seen.events.filter(({ type }) => type === 'phase').map(({ phase }) => phase),
    broken: (result.obligations ?? []).filter(({ holds }) => !holds).map(({ name }) => name),
    left: seen.states.filter(({ on }) => on).length + seen.fixturesInPlace + seen.running.size,
  }
}

/** For `every`: freezes the run once, so long after the first fault began. */
export function freeze(after, length) {
  let frozen = false
  return ({ into }, { clock }) => {
    if (frozen || into < after) return
    frozen = true
    clock.stall(length)
  }
}

/** True for every nth call. */
export function oneIn(n) {
  let calls = 0
  return () => ++calls % n === 0
}

export const throws = (error) => () => {
  throw error
}
