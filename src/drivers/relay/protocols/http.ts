// HTTP/1. The relay's own scanner finds its requests. This only tells a long poll or a stream from an answer that is over.
import { headLength } from '../answers.js'
import type { Protocol } from './protocol.js'

const IS_ENDLESS = /^HTTP\/1\.\d 200.*\n(transfer-encoding: *chunked|content-type: *text\/event-stream)/is
const HAS_LENGTH = /\ncontent-length:/i
// The last chunk ends so, with or without trailers.
const END = '\r\n\r\n'

export const http: Protocol = {
  id: 'http',
  opening: { way: 'to', text: /^[A-Z]+ \S+ HTTP\/1\.[01]\r?\n/ },
  follow(session) {
    let tail = ''
    return {
      from: {
        measure: ({ length }) => ({ length, wanted: length }),
        read(bytes) {
          const head = bytes.toString('latin1', 0, headLength(bytes))
          const body = bytes.toString('latin1', Math.max(head.length, bytes.length - END.length))
          tail = ((head ? '' : tail) + body).slice(-END.length)
          if (tail === END || (head && (!IS_ENDLESS.test(head) || HAS_LENGTH.test(head))))
            session.unsubscribe(() => true)
        },
      },
    }
  },
}
