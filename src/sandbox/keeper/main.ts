// The keeper's entry. When it exits, so does process 1, and the kernel kills all that is left in the sandbox.
import { messageOf } from '../../model/errors.js'
import { Channel, sendingTo, type Message } from '../../runtime/rpc.js'
import { Keeper, type Outside } from './keeper.js'
import { endAll } from './processes.js'

const GRACE = 500
const POLL = 200

export function main(): void {
  // A start command may well begin with `pkill node`.
  process.title = 'chaos-sandbox'
  const leave = () => void endAll(GRACE).finally(() => process.exit())
  const fail = (error: unknown) => {
    console.error(messageOf(error))
    leave()
  }
  const channel = new Channel(sendingTo(process))
  channel.objects.set(0, new Keeper(channel.remote<Outside>(), fail))
  process.on('message', (message, handle) => channel.receive(message as Message, handle))
  process.on('disconnect', leave)
  // Node withholds that event for good if the other side died without acknowledging a socket that it was sent.
  setInterval(() => process.connected || leave(), POLL)
}
