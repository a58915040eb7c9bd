// What is valid in an experiment, but will not do what its author thinks.
import { NOTHING_CHECKABLE } from '../judge/obligations/met.js'
import { judgedChecks, measurable, verifying, type Experiment } from '../model/experiment.js'
import { formatDuration } from '../schema/units.js'

export function doubtsAbout(experiment: Experiment): string[] {
  const { probes, success_criteria, stop_conditions, recovered_when } = experiment
  const unreachable = [...success_criteria, ...stop_conditions, ...recovered_when].flatMap((criterion) => {
    if (!criterion.subject) return []
    const { subject, bound, text } = criterion
    if (subject.kind !== 'request' || !subject.metric.startsWith('latency') || bound.times !== undefined) return []
    const asked = probes
      .filter((probe) => probe.kind === 'request')
      .filter(({ name }) => (subject.probe ?? name) === name)
    const short = asked.find(({ timeout }) => timeout <= bound.plus)
    if (!short) return []
    return `"${text}" cannot be measured up to its limit: ${short.name} gives a request up after ${formatDuration(short.timeout)}. Raise the probe's \`timeout\`.`
  })
  const judged = [measurable(experiment), judgedChecks(experiment), verifying(experiment)].flat()
  const empty = judged.length === 0 && !experiment.scan
  const ofProbes = probes.flatMap((probe) =>
    probe.kind === 'request' ? (probe.doubts ?? []).map((doubt) => `The probe ${probe.name} ${doubt}`) : [],
  )
  return [...(empty ? [`${NOTHING_CHECKABLE} As it stands, it cannot pass.`] : []), ...unreachable, ...ofProbes]
}

function lapsesIn({ known_failure, scan }: Experiment, today: string): string[] {
  const accepted = [
    { what: '`known_failure`', until: known_failure?.until },
    ...(scan?.known ?? []).map(({ dependency, finding, until }) => ({
      what: `The known ${finding} of ${dependency}`,
      until,
    })),
  ]
  return accepted
    .filter(({ until = today }) => until < today)
    .map(({ what, until }) => `${what} lapsed after ${until}, so it excuses nothing. Take it out, or move that date.`)
}

/** What `validate` warns of. A run speaks of a lapsed date only when that costs it the pass. */
export const validationWarnings = (experiments: Experiment[], today: string) =>
  experiments.flatMap((one) => [...doubtsAbout(one), ...lapsesIn(one, today)].map((doubt) => `"${one.name}": ${doubt}`))
