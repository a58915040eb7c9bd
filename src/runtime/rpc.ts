// Method calls on objects in another thread or process, in both directions.
import { Socket as DatagramSocket } from 'node:dgram'
import { Server, Socket } from 'node:net'
import { codeOf, messageOf } from '../model/errors.js'

export type Remote<T> = {
  [Method in keyof T]: T[Method] extends (...args: infer Args) => infer Result
    ? (...args: Args) => Promise<Awaited<Result>>
    : never
}

export type Handle = Server | Socket | DatagramSocket

export type Message =
  | { id: number; target: number; method: string; args: unknown[] }
  | { id: number; value?: unknown; error?: { message: string; code?: string } }

const isHandle = (value: unknown): value is Handle =>
  value instanceof Server || value instanceof Socket || value instanceof DatagramSocket

/** Between processes, a method may return a socket, which then belongs to the caller. */
export class Channel {
  /** What the other side may call, by number. */
  readonly objects = new Map<number, object>()
  private readonly waiting = new Map<number, { resolve(value: unknown): void; reject(error: Error): void }>()
  private calls = 0
  private broken?: Error

  constructor(private readonly send: (message: Message, handle?: Handle) => void) {}

  remote<T>(target = 0): Remote<T> {
    const method =
      (name: string) =>
      (...args: unknown[]) =>
        this.call(target, name, args)
    // With a `then`, `await` would take the proxy for a promise.
    return new Proxy({}, { get: (_, name) => (name === 'then' ? undefined : method(String(name))) }) as Remote<T>
  }

  readonly receive = (message: Message, handle?: Handle): void => {
    if ('method' in message) return void this.answer(message)
    const waiter = this.waiting.get(message.id)
    this.waiting.delete(message.id)
    if (message.error) waiter?.reject(Object.assign(new Error(), message.error))
    else waiter?.resolve(handle ?? message.value)
  }

  /** Fails the calls that are waiting, and all later ones. */
  close(error: Error): void {
    this.broken ??= error
    for (const waiter of this.waiting.values()) waiter.reject(error)
    this.waiting.clear()
  }

  private call(target: number, method: string, args: unknown[]): Promise<unknown> {
    if (this.broken) return Promise.reject(this.broken)
    const id = ++this.calls
    this.send({ id, target, method, args })
    return new Promise((resolve, reject) => this.waiting.set(id, { resolve, reject }))
  }

  private async answer({ id, target, method, args }: Extract<Message, { method: string }>): Promise<void> {
    try {
      const object = this.objects.get(target) as Record<string, (...given: unknown[]) => unknown> | undefined
      if (!object?.[method]) throw new Error(`${method} was called on something that is closed`)
      const value = await object[method](...args)
      if (isHandle(value)) this.send({ id }, value)
      else this.send({ id, value })
    } catch (error) {
      this.send({ id, error: { message: messageOf(error), code: codeOf(error) } })
    }
  }
}

/** The `send` of a channel between processes. A listening socket is closed here once the other side has it. */
export const sendingTo =
  (peer: Pick<NodeJS.Process, 'send'>) =>
  (message: Message, handle?: Handle): void => {
    const closeOurCopy = () => handle && !(handle instanceof Socket) && handle.close()
    peer.send?.(message, handle, undefined, closeOurCopy)
  }
