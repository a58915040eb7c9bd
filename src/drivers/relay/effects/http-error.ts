// Answers HTTP requests with a given status, without passing them to the dependency.
import { STATUS_CODES } from 'node:http'
import { matchesGlob } from '../../../schema/glob.js'
import type { EffectType } from '../filter.js'

export const httpError: EffectType<'http_error'> = {
  start({ status, share, path, headers, body = 'Injected by chaos-action\n' }, { touch }) {
    const covers = (asked: string) =>
      path === undefined || (path.includes('*') ? matchesGlob(path, asked) : asked.startsWith(path))
    const content = Buffer.from(status === 204 || status === 304 ? '' : body)
    const named = Object.keys(headers).map((name) => name.toLowerCase())
    const guessedType = /^[[{]/.test(body) ? 'application/json' : 'text/plain'
    const type = named.includes('content-type') ? {} : { 'Content-Type': guessedType }
    const lines = Object.entries({ ...type, ...headers, 'Content-Length': content.length }).map(
      (pair) => `${pair.join(': ')}\r\n`,
    )
    return {
      answer(request, client) {
        if (!covers(request.path) || Math.random() >= share) return undefined
        touch(client)
        const closing = request.isLast ? 'Connection: close\r\n' : ''
        const head = `HTTP/1.1 ${status} ${STATUS_CODES[status] ?? ''}\r\n${lines.join('')}${closing}\r\n`
        return Buffer.concat([Buffer.from(head, 'latin1'), ...(request.method === 'HEAD' ? [] : [content])])
      },
    }
  },
  evidence: ({ status, share }) => ({
    noun: 'request',
    outcome: `answered with ${status}`,
    advice: 'no matching request reached the relay: check `path` and `percent`, and that it is HTTP/1',
    share,
  }),
}
