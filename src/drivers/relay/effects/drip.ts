// The head of an HTTP answer passes at once, and its body a byte at a time.
import { headLength } from '../answers.js'
import type { EffectType, Piece } from '../filter.js'

export const drip: EffectType<'drip'> = {
  start({ interval, least = 0 }, { touch }) {
    const times = new WeakMap<Piece, number>()
    return {
      arrive(way, connection, bytes) {
        if (way === 'from' && headLength(bytes) > 0) touch(connection)
        return true
      },
      due(piece, now, split) {
        if (piece.way === 'to' || !piece.bytes) return 0
        const head = headLength(piece.bytes)
        if (!head) piece.pace ??= Math.max(interval, least / piece.bytes.length)
        split(head || 1)
        if (!times.has(piece)) times.set(piece, now + (piece.pace ?? 0))
        return times.get(piece) ?? 0
      },
    }
  },
  evidence: () => ({ noun: 'answer', outcome: 'dripped', advice: 'no answer in HTTP/1 came through the relay' }),
}
