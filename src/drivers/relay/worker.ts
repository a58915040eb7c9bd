// The relays' own thread, so that neither their load nor the prober's delays the other.
import { parentPort } from 'node:worker_threads'
import { codeOf, messageOf } from '../../model/errors.js'
import { Relay } from './relay.js'
import type { Trouble } from './trouble.js'

export interface Call {
  id: number
  relay: number
  method: keyof Relay
  args: unknown[]
}

export type Reply =
  { id: number; value?: unknown; error?: { message: string; code?: string } } | { relay: number; trouble: Trouble }

export function serve(): void {
  const relays = new Map<number, Relay>()
  const reply = (message: Reply) => parentPort?.postMessage(message)

  async function answer({ id, relay, method, args }: Call): Promise<void> {
    const own = relays.get(relay) ?? new Relay((trouble) => reply({ relay, trouble }))
    if (method === 'close') relays.delete(relay)
    else relays.set(relay, own)
    try {
      reply({ id, value: await (own[method] as (...given: unknown[]) => unknown).apply(own, args) })
    } catch (error) {
      reply({ id, error: { message: messageOf(error), code: codeOf(error) } })
    }
  }

  parentPort?.on('message', (call: Call) => void answer(call))
}
