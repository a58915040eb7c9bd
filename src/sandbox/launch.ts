// Makes a sandbox's namespaces, with the keeper in them.
import { spawn } from 'node:child_process'
import { atMost } from '../runtime/clock.js'
import { lastLines } from '../runtime/shell.js'
import { Channel, sendingTo, type Message } from '../runtime/rpc.js'
import type { Keeper, Outside } from './keeper/keeper.js'

export interface Launch {
  /** The command that makes every namespace but the network's. */
  unshare: string[]
  /** The keeper's launcher in the bundle. */
  script: string
  env: { PATH: string }
}

// A process that waits for a dead disk cannot be killed.
const ENDING = 10_000

// Process 1 stays in the machine's network, for checks to run beside it, and collects the status of orphans. It reads
// its pid while /proc is still the machine's. The channel is the standard input, since sudo closes higher descriptors.
const INIT = `read -r pid _ </proc/self/stat
export PATH="$PATH:$1"; shift
mount -t proc proc /proc &&
unshare --net --mount --propagation=slave sh -ec '
  mount -t tmpfs sandbox /proc; cd /proc; mount -t proc proc /proc
  NODE_CHANNEL_FD=0 exec "$@"' sh "$@" "$pid"
exit`

/** `onEnd` gets what the keeper said last. The sandbox cannot outlive this process, whose end closes the channel. */
export function launchKeeper(
  { unshare: [program = '', ...args], script, env }: Launch,
  outside: Outside,
  onEnd: (said: string) => void,
) {
  const child = spawn(program, [...args, 'sh', '-c', INIT, 'sh', env.PATH, process.execPath, script], {
    stdio: ['ipc', 'ignore', 'pipe'],
    detached: true,
    cwd: '/',
    env,
  })
  const channel = new Channel(sendingTo(child))
  channel.objects.set(0, outside)
  let said = ''
  child.stderr?.on('data', (text) => (said += String(text)))
  child.on('message', (message, handle) => channel.receive(message as Message, handle))
  const ended = new Promise<void>((resolve) => {
    child.on('error', (error) => (said += error.message))
    // Process 1 has it open to the last.
    child.stderr?.on('close', () => {
      const words = lastLines(said) || 'its keeper has ended'
      channel.close(new Error(words))
      onEnd(words)
      resolve()
    })
  })
  return {
    keeper: channel.remote<Keeper>(),
    close: () => {
      if (child.connected) child.disconnect()
      return atMost(ENDING, ended)
    },
  }
}
