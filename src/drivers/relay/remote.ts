// Our end of the relays' thread. It lives while anything in it is open.
import { Worker } from 'node:worker_threads'
import { asChaosError, ChaosError, outOfDescriptors } from '../../model/errors.js'
import { bundled } from '../../runtime/files.js'
import { Channel, type Remote } from '../../runtime/rpc.js'
import type { Relay } from './relay.js'
import type { Trouble } from './trouble.js'
import type { RelayOwner, RelayThread } from './worker.js'

/** `id` names it to other objects in the thread. */
export type RemoteRelay = Remote<Relay> & { id: number }

type Fail = (error: ChaosError) => void

const TRUST = 'NODE_EXTRA_CA_CERTS, SSL_CERT_FILE, REQUESTS_CA_BUNDLE and the like'

function explain(trouble: Trouble, label: string): ChaosError {
  switch (trouble.kind) {
    case 'descriptors':
      return outOfDescriptors(trouble.code, 'The relay') ?? asChaosError(trouble.code)
    case 'speaks_tls':
      return new ChaosError(
        `What is sent to ${label} is TLS, and not plain HTTP.`,
        'Declare it under `dependencies`, with an https:// address.',
      )
    case 'distrusted':
      return new ChaosError(
        `A client of ${label} refused the certificate of this run's relay, so nothing can be said about the service.`,
        `Start it under \`background\`, and let it trust the file in ${TRUST}. A client that pins certificates can get only the faults that need no HTTP.`,
      )
    case 'unverified':
      return new ChaosError(
        `The relay could not verify ${label} (${trouble.why}).`,
        "Give the certificate of its authority as the dependency's `ca`, and check that it speaks TLS under that name.",
      )
  }
}

class Thread {
  readonly worker = new Worker(bundled('relay.js'), { resourceLimits: { maxYoungGenerationSizeMb: 8 } })
  readonly channel = new Channel((message) => this.worker.postMessage(message))
  /** For each open object: whom to tell if the thread fails. */
  readonly owners = new Map<number, Fail>()

  constructor() {
    this.worker.on('message', this.channel.receive).on('error', (error: Error) => {
      for (const fail of this.owners.values()) fail(asChaosError(error))
      this.channel.close(error)
    })
  }
}

let current: Thread | undefined
let opened = 0

/** Opens an object in the thread. It may call the methods of `owner`. */
export function openInThread<T extends { close(): unknown }>(kind: 'relay' | 'gateway', owner: object, fail: Fail) {
  current ??= new Thread()
  const thread = current
  const { channel, owners } = thread
  const id = ++opened
  owners.set(id, fail)
  channel.objects.set(id, owner)
  const remote = channel.remote<T>(id)
  const ready = channel.remote<RelayThread>().open(id, kind)
  ready.catch((error: unknown) => owners.has(id) && fail(asChaosError(error)))

  async function close(): Promise<void> {
    try {
      await channel.remote<{ close(): unknown }>(id).close()
      await channel.remote<RelayThread>().forget(id)
    } catch {
      // A thread that has failed has closed its sockets.
    }
    owners.delete(id)
    channel.objects.delete(id)
    if (owners.size > 0) return
    if (current === thread) current = undefined
    channel.close(new Error('the relay is closed'))
    void thread.worker.terminate()
  }
  return {
    remote: Object.create(remote, { id: { value: id }, close: { value: close } }) as typeof remote & { id: number },
    ready,
  }
}

/** `label` is what messages call the other side. */
export function openRelay({ label, fail }: { label: string; fail: Fail }): RemoteRelay {
  const owner: RelayOwner = { trouble: (trouble) => fail(explain(trouble, label)) }
  return openInThread<Relay>('relay', owner, fail).remote
}
