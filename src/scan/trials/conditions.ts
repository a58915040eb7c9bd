// What several trials need in order to apply. Each gives why not.
import { formatRoughly } from '../../schema/units.js'
import { isQuiet, soundTry, type Case } from '../case.js'
import type { Reading } from '../reading.js'

export const NO_CONNECTION = 'it has no lasting connection'

export const whyNoTraffic = (dependency: Case) => (isQuiet(dependency) ? 'it gets no traffic' : undefined)

export const whyNotOurs = ({ subject }: Case) => (subject.isOurs ? undefined : 'the scan did not start the service')

const whyOther = ({ subject }: Case, wanted: string) =>
  subject.protocol === 'tls' ? 'its traffic is TLS' : `it is not ${wanted}`

/** The probes use it over a connection that no longer carries HTTP, such as a WebSocket. */
function isUpgraded({ readings }: Case): boolean {
  const calls = Object.values(soundTry(readings, 'delay')?.calls ?? {})
  return calls.some(({ exchanges }) => exchanges > 0) && calls.every(({ requests }) => requests === 0)
}

export function whyNotHttp(dependency: Case): string | undefined {
  const { isHttp, protocol } = dependency.subject
  if (!isHttp) return protocol === 'http' ? 'its address is declared without http://' : whyOther(dependency, 'HTTP/1')
  return whyNoTraffic(dependency) ?? (isUpgraded(dependency) ? 'its connection no longer carries HTTP' : undefined)
}

/** `wanted` names the protocols for a sentence. */
export function whyUnread(dependency: Case, protocols: string[], wanted: string): string | undefined {
  const { protocol = '', whyUnread } = dependency.subject
  return protocols.includes(protocol) ? whyUnread : whyOther(dependency, wanted)
}

/** The outcome of a trial that only asks whether the service comes back. */
export const recovers = ({ recoveryTime = 0 }: Reading) =>
  recoveryTime < 1000 ? 'recovers' : `recovers in ${formatRoughly(recoveryTime)}`
