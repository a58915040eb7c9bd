import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { signal } from './process.js'
import { waitFor } from './scope.js'

/** A fault that is a qdisc on any kernel, and one that is a process and costs next to no CPU. */
export const QDISC = { type: 'network_bandwidth', rate: '1mbit', ports: [9] }
export const STRESSOR = { type: 'cpu_stress', intensity: 5, workers: 1 }

/** A fault that needs no rights: the file `broken` in the workspace. */
export const MARKER = { type: 'command', inject: 'touch broken', revert: 'rm -f broken', check: 'test -e broken' }

export const isBroken = (workspace) => existsSync(join(workspace.dir, 'broken'))

/** The runs in a workspace's journal. */
export function journals({ stateDir }) {
  const folder = join(stateDir, 'journal')
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith('.json')) : []
  return names.map((name) => JSON.parse(readFileSync(join(folder, name), 'utf8')))
}

/** Notes a namespace's rules and processes. The function that it gives lists whatever differs from them. */
export async function watchLeftovers(namespace) {
  const before = await namespace.snapshot()
  const known = new Set(namespace.processes().map(({ pid }) => pid))
  return async () => {
    const now = await namespace.snapshot()
    return [
      ...Object.keys(now).flatMap((key) => (now[key] === before[key] ? [] : now[key])),
      ...namespace.processes().flatMap(({ pid, command }) => (known.has(pid) ? [] : command)),
    ]
  }
}

/** The processes of the guards, among those of a namespace or a workspace. */
export const guardsIn = (place) => place.processes().filter(({ command }) => command.endsWith('chaos-guard'))

/** Kills a run and its guards at one stroke: each is frozen first, so that none sees another go. */
export async function killWithGuards(run, place) {
  run.kill('SIGSTOP')
  for (const { pid } of guardsIn(place)) signal(pid, 'SIGSTOP')
  await waitFor('the guards to die', () => guardsIn(place).map(({ pid }) => signal(pid, 'SIGKILL')).length === 0)
  run.kill('SIGKILL')
  await run.done
}
