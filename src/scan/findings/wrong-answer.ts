import { isListedAsOptional } from '../case.js'
import { describeProbes, type FindingType } from './finding-type.js'

export const wrongAnswer: FindingType = {
  id: 'wrong_answer',
  level: 'warning',
  hasRoutes: true,
  promise: 'a 2xx is the right answer',
  shownBestBy: 'refusal',
  detect({ probes }, dependency) {
    const wrong = probes.filter(({ wrongAnswer }) => wrongAnswer)
    const changes = [...new Set(wrong.flatMap(({ wrongAnswer }) => wrongAnswer?.changes ?? []))]
    if (wrong.length === 0 || isListedAsOptional(dependency)) return undefined
    const { who, probes: names } = describeProbes(wrong, dependency.experiment)
    return {
      isSure: wrong.some(({ wrongAnswer }) => !wrongAnswer?.stays),
      probes: names,
      effect: `${who} answered 2xx, but ${new Intl.ListFormat('en-GB').format(changes)}`,
    }
  },
  fix: (name) =>
    `Answer with a 5xx when ${name} fails, and check what it sends. If the service is meant to do without ${name}, list that under \`scan.optional\`.`,
}
