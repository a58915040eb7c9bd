// Shares a suite out, so that jobs which never talk to each other agree on who runs what.
import { execFileSync } from 'node:child_process'
import { totalDuration, type Experiment } from '../../model/experiment.js'
import type { World } from '../request.js'

/** The place of a scan, of which each shard makes a share. */
export const EVERY_SHARD = 0

const lengthOf = (experiment: Experiment) => experiment.warmup + 2 * experiment.baseline + totalDuration(experiment)

/** Each experiment's shard, from 1. The longest go first, each to the shard that has least so far. */
export function splitSuite(experiments: Experiment[], count: number): number[] {
  const loads = Array.from({ length: count }, () => 0)
  const places: number[] = []
  const longestFirst = [...experiments.map(lengthOf).entries()].sort((a, b) => b[1] - a[1] || a[0] - b[0])
  for (const [index, length] of longestFirst) {
    places[index] = EVERY_SHARD
    if (experiments[index]?.scan) continue
    const least = Math.min(...loads)
    const place = loads.indexOf(least)
    loads[place] = least + length
    places[index] = place + 1
  }
  return places
}

function headOf({ cwd, env }: World): string | undefined {
  try {
    return execFileSync('git', ['rev-parse', '--verify', 'HEAD'], { cwd, env, encoding: 'utf8', stdio: 'pipe' }).trim()
  } catch {
    return undefined
  }
}

/** What shards must have in common to be merged. A job that is run again keeps its run's id. */
export const originOf = (world: World) => ({
  commit: headOf(world) ?? world.env.GITHUB_SHA,
  workflow_run: world.env.GITHUB_RUN_ID,
})
