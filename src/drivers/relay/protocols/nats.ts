import { generalName, Unreadable, type Protocol } from './protocol.js'

const LONGEST_LINE = 64 * 1024

const wordsOf = (line: Buffer) => line.toString('latin1').trim().split(/\s+/)

export const nats: Protocol = {
  id: 'nats',
  opening: { way: 'from', text: /^INFO \{/ },
  follow: (session) => ({
    to: {
      measure(bytes) {
        const wanted = bytes.indexOf(0x0a) + 1
        if (!/[a-z]/i.test(bytes.toString('latin1', 0, 1)) || (wanted || bytes.length) > LONGEST_LINE)
          throw new Unreadable()
        if (wanted === 0) return undefined
        const [verb = '', ...rest] = wordsOf(bytes.subarray(0, wanted))
        if (!/^h?pub$/i.test(verb)) return { length: wanted, wanted }
        if (!/^\d{1,9}$/.test(rest.at(-1) ?? '')) throw new Unreadable()
        return { length: wanted + Number(rest.at(-1)) + 2, wanted }
      },
      read(line) {
        const [verb = '', subject = '', ...rest] = wordsOf(line)
        if (/^h?pub$/i.test(verb)) session.note(`PUB ${generalName(subject)}`)
        else if (/^sub$/i.test(verb)) session.subscribe(rest.at(-1) ?? '', `SUB ${generalName(subject)}`)
        else if (/^unsub$/i.test(verb)) session.unsubscribe((key) => key === subject)
      },
    },
  }),
}
