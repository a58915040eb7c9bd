// Limits the bits per second in each direction.
import type { EffectType } from '../filter.js'

// A stream goes out in pieces of this many milliseconds. It may catch up by as much after a late timer.
const SLICE = 10

export const bandwidth: EffectType<'bandwidth'> = {
  start({ rate }, { touch }) {
    // When the link is next free. All connections share it, as they would a real one.
    const freeAt = { to: 0, from: 0 }
    return {
      arrive(_way, connection) {
        touch(connection)
        return true
      },
      due(piece, now, split) {
        if (piece.paid !== undefined || !piece.bytes) return piece.paid ?? 0
        split(Math.max(1, Math.floor((rate * SLICE) / 8000)))
        freeAt[piece.way] = Math.max(freeAt[piece.way], now - SLICE) + (piece.bytes.length * 8000) / rate
        piece.paid = freeAt[piece.way]
        return piece.paid
      },
    }
  },
  evidence: () => ({ noun: 'packet', outcome: 'matched in the relay' }),
}
