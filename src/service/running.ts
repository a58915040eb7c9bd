// Processes of the service that somebody else started. All that can be seen of them is that they end.
import type { Clock } from '../runtime/clock.js'
import { processAt, type LocalProcess } from '../runtime/sockets.js'
import { anyEnded, commandHistory, type Followed } from './background.js'

const POLL = 50

export function followRunning(running: LocalProcess[], clock: Clock): Followed {
  const processes = running.map(({ pid, name }) => commandHistory(name, pid))
  const stop = clock.repeat(POLL, () => {
    for (const { id, exits } of processes) {
      if (exits.length === 0 && !processAt(Number(id))) exits.push({ time: clock.now(), excerpt: '' })
    }
  })
  return {
    processes,
    hasEnded: (since) => anyEnded(processes, since),
    collect: () => Promise.resolve(structuredClone(processes)),
    stop: () => Promise.resolve(stop()),
  }
}
