// The steady work that the first start has shown. A worker may be up long after the server, or run in one copy alone, and
// a trial without it says nothing about its work.
import { spanOf } from '../../model/history.js'
import { UNREAD } from '../../model/work.js'
import { hasTrait, isService } from '../../scan/case.js'
import type { Reading } from '../../scan/reading.js'
import type { Choice } from '../../scan/schedule.js'
import type { RunningCopy } from './attempt.js'
import { steadyAmong, type SteadyWork } from './await-work.js'

// Work that the first baseline did not have counts once it has been steady for this long.
const PROVING = 5000
// Work may pause on a busy machine. What has lapsed so often only comes in bursts.
const MOST_LAPSES = 3
// Another start gets twice the time that the first took to begin it, and at most this.
const LONGEST_WAIT = 60_000
const POLL = 250

interface Copy extends RunningCopy {
  readonly isFirst: boolean
  /** The trials that this start has had. */
  readonly suspects: unknown[]
}

interface Log {
  readonly readings: Reading[]
  forget(which: (reading: Reading) => boolean): void
}

interface Piece {
  id: string
  name: string
  state: 'proving' | 'known' | 'lapsed'
  /** When it was first seen, and how old the start was then. */
  since: number
  age: number
  isLate: boolean
}

const has = (work: SteadyWork, { id, name }: Pick<Piece, 'id' | 'name'>) => work.get(id)?.includes(name) === true

const add = (work: SteadyWork, piece: Piece) =>
  has(work, piece) || work.set(piece.id, [...(work.get(piece.id) ?? []), piece.name])

/** It may be the usual work that has moved to a standby, or to a connection that is read differently. */
function mayBeUsual(usual: SteadyWork, id: string, name: string): boolean {
  const own = usual.get(id) ?? []
  return [...usual.values()].flat().includes(name) || (name === UNREAD ? own.length > 0 : own.includes(UNREAD))
}

const isHarmless = (one: Reading) =>
  one.state === 'tested' && !(one.crash ?? one.unrecovered ?? one.stall ?? one.writes)

export class KnownWork {
  private readonly pieces: Piece[] = []

  constructor(private readonly log: Log) {}

  /** Has the trials that missed some work made again. True while there is work that may yet prove steady. */
  async look({ stage, service, runtime, steadyWork, suspects }: Copy): Promise<boolean> {
    if (stage.hasEnded || stage.experiment.scan?.levels.stalled === 'off') return false
    const { pieces, log } = this
    const present = steadyAmong(await service.work())
    const now = runtime.clock.now()
    for (const [id, names] of present)
      for (const name of names) {
        const earlier = pieces.filter((one) => one.id === id && one.name === name)
        if (earlier.length >= MOST_LAPSES || earlier.some(({ state }) => state !== 'lapsed')) continue
        const isNew = !has(steadyWork, { id, name })
        if (isNew && mayBeUsual(steadyWork, id, name)) continue
        const state = isNew || log.readings.length > 0 ? 'proving' : 'known'
        pieces.push({ id, name, state, since: now, age: stage.clock.now(), isLate: earlier[0]?.isLate ?? isNew })
      }
    for (const piece of pieces) {
      const isThere = has(present, piece)
      const isUnharmed = suspects.length === 0 && has(steadyWork, piece)
      if (!isThere && (piece.state === 'proving' || isUnharmed)) piece.state = 'lapsed'
      if (piece.state !== 'proving' || now < piece.since + PROVING) continue
      piece.state = 'known'
      add(steadyWork, piece)
    }
    const hasMissed = ({ dependency, work }: Reading) =>
      work !== undefined && this.at(dependency).some(({ name }) => !work.names.includes(name))
    log.forget((reading) => isHarmless(reading) && hasMissed(reading))
    return pieces.some(({ state }) => state === 'proving')
  }

  /** Waits for the copy to have all the work at the trial's dependency. `lacking` if only another start can make the trial. */
  async awaitIn(copy: Copy, { dependency, trial }: Choice): Promise<Reading['work'] | 'lacking'> {
    if (isService({ id: dependency }) || hasTrait(trial, 'delay') || copy.stage.hasEnded) return undefined
    const missing = () => this.at(dependency).filter((piece) => !has(copy.steadyWork, piece))
    async function isThere(): Promise<boolean> {
      const present = missing().length > 0 && steadyAmong(await copy.service.work())
      for (const piece of missing()) if (present && has(present, piece)) add(copy.steadyWork, piece)
      return missing().length === 0 || copy.stage.hasEnded
    }
    // An earlier trial may have ended it unseen.
    if (!(await isThere()) && copy.suspects.length > 0 && copy.service.canRestart) await copy.restart()
    const { stage } = copy
    const wait = Math.min(LONGEST_WAIT, 2 * Math.max(0, ...missing().map(({ age }) => age)))
    const within = (spanOf(stage.history(), 'ready')?.end ?? 0) + wait - stage.clock.now()
    await stage.clock.eventually(isThere, { within, every: POLL, signal: copy.runtime.scope.signal })
    if (missing().length > 0 && !copy.isFirst) return 'lacking'
    for (const piece of missing()) piece.state = 'lapsed'
    const ages = this.at(dependency).map(({ isLate, age }) => (isLate ? age : 0))
    return { names: copy.steadyWork.get(dependency) ?? [], lateBy: Math.max(0, ...ages) }
  }

  private at(id: string): Piece[] {
    return this.pieces.filter((piece) => piece.id === id && piece.state === 'known')
  }
}
