// Our end of the relays' thread. It lives while any relay is open.
import { realpathSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { Worker } from 'node:worker_threads'
import { asChaosError, ChaosError, outOfDescriptors } from '../../model/errors.js'
import type { Relay } from './relay.js'
import type { Trouble } from './trouble.js'
import type { Call, Reply } from './worker.js'

export type RemoteRelay = {
  [Method in keyof Relay]: (...args: Parameters<Relay[Method]>) => Promise<Awaited<ReturnType<Relay[Method]>>>
}

interface Owner {
  /** What messages call the other side. */
  label: string
  fail: (error: ChaosError) => void
}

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
  readonly owners = new Map<number, Owner>()
  // The bundle puts relay.js beside the script that started this process.
  private readonly worker = new Worker(join(dirname(realpathSync(process.argv[1] ?? '')), 'relay.js'), {
    resourceLimits: { maxYoungGenerationSizeMb: 8 },
  })
  private readonly waiting = new Map<number, { resolve(value: unknown): void; reject(error: Error): void }>()
  private calls = 0
  private broken?: Error

  constructor() {
    this.worker.on('message', (reply: Reply) => this.receive(reply))
    this.worker.on('error', (error: Error) => {
      this.broken = error
      for (const { fail } of this.owners.values()) fail(asChaosError(error))
      for (const waiter of this.waiting.values()) waiter.reject(error)
    })
  }

  call(call: Omit<Call, 'id'>): Promise<unknown> {
    if (this.broken) return Promise.reject(this.broken)
    const id = ++this.calls
    this.worker.postMessage({ ...call, id })
    return new Promise((resolve, reject) => this.waiting.set(id, { resolve, reject }))
  }

  end(): void {
    this.broken = new Error('the relay is closed')
    for (const waiter of this.waiting.values()) waiter.reject(this.broken)
    void this.worker.terminate()
  }

  private receive(reply: Reply): void {
    if ('trouble' in reply) {
      const owner = this.owners.get(reply.relay)
      return owner?.fail(explain(reply.trouble, owner.label))
    }
    const waiter = this.waiting.get(reply.id)
    this.waiting.delete(reply.id)
    if (reply.error) waiter?.reject(Object.assign(new Error(), reply.error))
    else waiter?.resolve(reply.value)
  }
}

let current: Thread | undefined
let relays = 0

export function openRelay(owner: Owner): RemoteRelay {
  current ??= new Thread()
  const thread = current
  const relay = ++relays
  thread.owners.set(relay, owner)
  const remote =
    <Method extends keyof Relay>(method: Method) =>
    (...args: unknown[]) =>
      thread.call({ relay, method, args }) as ReturnType<RemoteRelay[Method]>
  return {
    readHttp: remote('readHttp'),
    overhear: remote('overhear'),
    serveOnly: remote('serveOnly'),
    openTls: remote('openTls'),
    listen: remote('listen'),
    switchOn: remote('switchOn'),
    switchOff: remote('switchOff'),
    counts: remote('counts'),
    bytesSent: remote('bytesSent'),
    messages: remote('messages'),
    whyUnreachable: remote('whyUnreachable'),
    async close() {
      // A thread that has failed has closed its sockets.
      await remote('close')().catch(() => undefined)
      thread.owners.delete(relay)
      if (thread.owners.size > 0) return
      if (current === thread) current = undefined
      thread.end()
    },
  }
}
