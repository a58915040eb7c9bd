// Sends half of an answer, and closes the connection. With `html`, every second HTTP request gets a web page instead.
import { headLength } from '../answers.js'
import type { EffectType } from '../filter.js'
import { httpError } from './http-error.js'
import { eachStepInTurn } from './in-turn.js'

const PAGE =
  '<!doctype html>\n<html><head><title>Maintenance</title></head><body>Injected by chaos-action</body></html>\n'

export const badReply: EffectType<'bad_reply'> = {
  start({ steps, html }, context) {
    // Some logins must succeed, or MySQL blocks the client's host.
    const isPicked = eachStepInTurn(steps)
    const headers = { 'Content-Type': 'text/html' }
    const page = httpError.start({ kind: 'http_error', status: 200, share: 1, headers, body: PAGE }, context)
    let requests = 0
    return {
      ...(html && { answer: (request, client) => (requests++ % 2 ? page.answer?.(request, client) : undefined) }),
      arrive(way, connection, bytes) {
        const head = headLength(bytes)
        if (way === 'to' || !connection.unanswered || !(head > 0 || isPicked())) return true
        context.touch(connection)
        connection.closeAfter?.(bytes.subarray(0, head + Math.floor((bytes.length - head) / 2)))
        return false
      },
    }
  },
  evidence: () => ({ noun: 'answer', outcome: 'spoilt' }),
}
