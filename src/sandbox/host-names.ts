// The name under which the service knows an address: from the DNS answers that it got, or from /etc/hosts.
import { readFileSync } from 'node:fs'
import { hostname } from 'node:os'
import { decode, encode } from 'dns-packet'
import { unlessGone } from '../runtime/sockets.js'
import type { Forwarding } from './datagrams.js'

export const DNS_PORT = 53
const SERVER_FAILURE = 2

function inHostsFile(address: string): string | undefined {
  const lines = (unlessGone(() => readFileSync('/etc/hosts', 'utf8')) ?? '').replace(/#.*/g, '').split('\n')
  const names = lines.map((line) => line.trim().split(/\s+/)).flatMap(([own, ...rest]) => (own === address ? rest : []))
  // Several names may share this machine's own address, and which of them was looked up cannot be told.
  const isOwn = names.some((name) => name === hostname() || name.includes('localhost'))
  return isOwn ? undefined : names[0]
}

/** A resolver adds these to a short name, and the service asked for the short one. */
function withoutSearchDomain(name: string): string {
  const settings = unlessGone(() => readFileSync('/etc/resolv.conf', 'utf8')) ?? ''
  const domains = /^(?:search|domain)\s+(.*)/m.exec(settings)?.[1]?.split(/\s+/) ?? []
  const domain = domains.find((one) => name.endsWith(`.${one}`))
  return domain === undefined ? name : name.slice(0, -domain.length - 1)
}

export class HostNames implements Omit<Forwarding, 'destinationOf'> {
  private readonly byAddress = new Map<string, string>()

  of(address: string): string | undefined {
    const asked = this.byAddress.get(address)
    return (asked === undefined ? inHostsFile(address) : withoutSearchDomain(asked))?.toLowerCase()
  }

  readonly onAnswer: Forwarding['onAnswer'] = (datagram, { port }) => {
    const { questions: [question] = [], answers = [] } = (port === DNS_PORT && unlessGone(() => decode(datagram))) || {}
    for (const answer of answers)
      if (question && (answer.type === 'A' || answer.type === 'AAAA')) this.byAddress.set(answer.data, question.name)
  }

  /** We cannot pass an ICMP error on, and without an answer a resolver would wait for seconds. */
  readonly onFailure: Forwarding['onFailure'] = (query, { port }) =>
    port === DNS_PORT
      ? unlessGone(() => encode({ ...decode(query), type: 'response', flags: SERVER_FAILURE }))
      : undefined
}
