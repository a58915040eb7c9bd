// The relays' own thread, so that neither their load nor the prober's delays the other.
import { parentPort } from 'node:worker_threads'
import { Channel } from '../../runtime/rpc.js'
import { Relay } from './relay.js'
import type { Trouble } from './trouble.js'

/** Makes an object in the thread. `id` is its number, and also that of its owner in the main thread. */
export type Maker = (channel: Channel, id: number) => object | Promise<object>

export interface RelayOwner {
  trouble(trouble: Trouble): void
}

export interface RelayThread {
  open(id: number, kind: 'relay' | 'gateway'): Promise<void>
  forget(id: number): void
}

export function serve(gateway: Maker): void {
  const channel = new Channel((message) => parentPort?.postMessage(message))
  const { objects } = channel
  const thread: RelayThread = {
    async open(id, kind) {
      const report = (trouble: Trouble) => void channel.remote<RelayOwner>(id).trouble(trouble).catch(String)
      objects.set(id, kind === 'relay' ? new Relay(report) : await gateway(channel, id))
    },
    forget: (id) => void objects.delete(id),
  }
  objects.set(0, thread)
  parentPort?.on('message', channel.receive)
}
