import { whyNoTraffic, whyNotHttp, whyUnread } from './conditions.js'
import { USUAL_LENGTH, type TrialType } from './trial-type.js'

const REFUSALS = {
  postgres: 'has too many connections',
  mysql: 'has too many connections',
  redis: 'answers LOADING',
  http2: 'answers UNAVAILABLE',
}

export const error: TrialType = {
  id: 'error',
  phrase: 'answers 503',
  phrases: REFUSALS,
  traits: ['outage'],
  fault: { type: 'http_error', status: 503 },
  effect: ({ isHttp }) => (isHttp ? undefined : { kind: 'refuse_work' }),
  length: USUAL_LENGTH,
  waitsForDelay: true,
  whyNot(dependency) {
    const { isHttp, protocol } = dependency.subject
    if (isHttp || protocol === 'http') return whyNotHttp(dependency)
    return (
      whyUnread(dependency, Object.keys(REFUSALS), 'HTTP, gRPC, PostgreSQL, MySQL or Redis') ?? whyNoTraffic(dependency)
    )
  },
}
