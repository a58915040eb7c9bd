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
