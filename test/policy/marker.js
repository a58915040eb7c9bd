import { quick } from '../testbed/experiment.js'

export const POLICY = '.github/chaos-policy.yml'

/** A harmless fault that leaves `injected` behind for good, and writes the time of its removal to `removed`. */
export const MARKER = {
  type: 'command',
  inject: 'touch injected on',
  revert: 'if [ -e on ]; then rm on; date +%s%3N > removed; fi',
  check: 'test -e on',
}

/** An experiment that passes as soon as its fault is on. */
export const marked = (fields) =>
  quick({
    warmup: 0,
    duration: '60s',
    faults: [MARKER],
    checks: [{ name: 'on', run: 'true', baseline: false }],
    ...fields,
  })

export const violationsOf = ({ result }) =>
  result.experiments.flatMap(({ violations }) => violations.map(({ type }) => type))

export const recordsIn = (text) =>
  text
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line))
