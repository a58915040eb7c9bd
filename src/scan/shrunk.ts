// A 2xx that is far smaller than usual may be an error page, or a sound answer without an optional part.
import { happening, isCalled, labelOf, type Case } from './case.js'
import type { Reading } from './reading.js'

/** Nothing, if the user has said that the service does without the dependency. */
export function shrunkIn({ experiment, subject }: Case, { probes }: Reading) {
  if (experiment.scan?.optional.some((word) => isCalled(subject, word))) return undefined
  return probes.flatMap(({ name, shrunk }) => (shrunk ? { name, ...shrunk } : [])).at(0)
}

/** One for the dependency, however many of its trials showed it. */
export const shrinkingWarnings = (dependency: Case): string[] =>
  dependency.readings
    .flatMap((reading) => {
      const { experiment, subject } = dependency
      const shrunk = shrunkIn(dependency, reading)
      if (!shrunk) return []
      const seen = `${labelOf(experiment, shrunk.name)} still answered 2xx, but with ${shrunk.to} bytes for the usual ${shrunk.from}`
      return `${happening(subject.name, reading.trial)} → ${seen}. If that is an error page, give it a 5xx status. If the service does without ${subject.name}, list that under \`scan.optional\`.`
    })
    .slice(0, 1)
