// An experiment's criteria and stop conditions, and whether anything in it can measure them.
import { RATE_SAMPLING } from '../model/dependency.js'
import type { Experiment } from '../model/experiment.js'
import { isBreakingPoint } from '../model/range.js'
import { PROBES } from '../probes/registry.js'
import {
  parseCondition,
  parseCriterion,
  parseRecoveryCondition,
  READY_PODS,
  type Criterion,
  type Vocabulary,
} from '../schema/criterion.js'
import { BadValue, isRecord } from '../schema/fields.js'
import { formatDuration } from '../schema/units.js'
import { gaugeNames } from './dependencies.js'
import type { Path } from './document.js'
import type { Mistakes } from './mistakes.js'

const itemsOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : [])

/** From probes as they are written, so that criteria are checked even when a probe has a mistake. */
export function vocabularyOf(probes: unknown): Vocabulary {
  const named = itemsOf(probes)
    .filter(isRecord)
    .map(({ name, type }) => ({
      name: String(name ?? type)
        .trim()
        .replace(/\s+/g, ' '),
      kind: PROBES.get(String(type).toLowerCase())?.kind,
    }))
  return {
    requests: named.filter(({ kind }) => kind !== 'gauge').map(({ name }) => name),
    gauges: [...named.filter(({ kind }) => kind === 'gauge').map(({ name }) => name), READY_PODS],
  }
}

export function parseEach<T>(texts: unknown, path: Path, mistakes: Mistakes, parse: (text: string) => T): T[] {
  return itemsOf(texts).flatMap((text, index) => {
    try {
      return typeof text === 'string' ? [parse(text)] : [parse(JSON.stringify(text))]
    } catch (error) {
      if (!(error instanceof BadValue)) throw error
      mistakes.add([...path, index], error.message)
      return []
    }
  })
}

export function parseCriteria(document: Record<string, unknown>, mistakes: Mistakes) {
  const names = itemsOf(document.dependencies).flatMap((one) => (isRecord(one) ? String(one.name).trim() : []))
  const known = { ...vocabularyOf(document.probes), rates: gaugeNames(names) }
  return {
    success_criteria: parseEach(document.success_criteria, ['success_criteria'], mistakes, (text) =>
      isBreakingPoint(text) ? { text } : parseCriterion(text, known),
    ),
    stop_conditions: parseEach(document.stop_conditions, ['stop_conditions'], mistakes, (text) =>
      parseCondition(text, known, true),
    ),
    recovered_when: parseEach(document.recovered_when, ['recovered_when'], mistakes, (text) =>
      parseRecoveryCondition(text, known),
    ),
  }
}

function whyUnmeasured(
  { subject, bound, phase }: Criterion,
  experiment: Experiment,
  live: boolean,
): string | undefined {
  const onPods = experiment.faults.map(({ target }) => target.kubernetes !== undefined)
  if (subject.kind === 'request') {
    const measured =
      experiment.probes.some(({ kind }) => kind === 'request') ||
      (subject.metric === 'recovery_time' && onPods.includes(true))
    return measured ? undefined : 'needs an http, flow, tcp or command probe to measure it. Add one under `probes`.'
  }
  const ofDependency = gaugeNames(experiment.dependencies.map(({ name }) => name)).includes(subject.gauge)
  const probe = ofDependency
    ? { kind: 'gauge' as const, name: subject.gauge, ...RATE_SAMPLING }
    : experiment.probes.find(({ name }) => name === subject.gauge)
  if (probe?.kind !== 'gauge') {
    const wantsPods = subject.gauge === READY_PODS
    return onPods.includes(wantsPods)
      ? undefined
      : `is measured only on ${wantsPods ? 'Kubernetes' : 'host and container'} targets.`
  }
  const needed = [
    ...(live ? [] : [phase === 'during' ? 'duration' : 'baseline']),
    ...(bound.times === undefined ? [] : ['baseline']),
  ] as ('duration' | 'baseline')[]
  const short = needed.find((key) => experiment[key] < probe.lag + probe.interval)
  if (!short) return undefined
  const least = formatDuration(probe.lag + probe.interval)
  if (ofDependency) return `would get no sample. Make \`${short}\` at least ${least}.`
  return `would get no sample, since those of ${probe.name} count only after a lag of ${formatDuration(probe.lag)}. Make \`${short}\` at least ${least}, or set the probe's \`lag\`.`
}

export function checkMeasurable(experiment: Experiment, mistakes: Mistakes): void {
  for (const key of ['success_criteria', 'stop_conditions', 'recovered_when'] as const) {
    for (const [index, criterion] of experiment[key].entries()) {
      const why = criterion.subject && whyUnmeasured(criterion, experiment, key !== 'success_criteria')
      if (why) mistakes.add([key, index], why)
    }
  }
}
