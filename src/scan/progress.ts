// How far a scan has got: its table so far, and the time that it still needs.
import { total } from '../judge/requests.js'
import type { TrialProgress } from '../model/events.js'
import { findingsOf } from './accepted.js'
import { isService, triesOf, type Case } from './case.js'
import { factsOf } from './facts.js'
import { isSame, lengthOf, openTrials, timeFor, type Choice } from './schedule.js'

const LEAST_LEFT = 1000

interface State {
  /** Each with how long it has been running. */
  running: { choice: Choice; since: number }[]
  isSideBySide: (choice: Choice) => boolean
  copies: number
  watchLeft: number
  today: string
}

export function progressOf(cases: Case[], { running, isSideBySide, copies, watchLeft, today }: State): TrialProgress {
  const open = openTrials(cases)
  const runningAs = (choice: Choice) => running.find((one) => isSame(one.choice, choice))
  function leftOf(choice: Choice): number {
    const left = (cases[0] ? lengthOf(cases[0].experiment, choice.trial) : 0) - (runningAs(choice)?.since ?? 0)
    // One that has outlasted its usual length is waiting for something, and likely to wait as long again.
    return Math.max(LEAST_LEFT, Math.abs(left))
  }
  const isUntried = ({ dependency, trial }: Choice) =>
    cases.some(({ subject, readings }) => subject.id === dependency && triesOf(readings, trial).length === 0)
  const together = open.filter((choice) => isUntried(choice) && isSideBySide(choice))
  const alone = open.filter((choice) => !together.includes(choice))

  const rows = cases.map((one) => {
    const facts = factsOf(one)
    const trials = facts.trials.map((result) => {
      const choice = open.find(({ dependency, trial }) => dependency === one.subject.id && trial.id === result.trial)
      return choice
        ? { trial: result.trial, tested: false, outcome: runningAs(choice) ? 'running' : 'waiting' }
        : result
    })
    return { subject: one.subject, facts: { ...facts, trials: trials.filter((trial) => !('not_made' in trial)) } }
  })
  const findings = cases.flatMap((one) => (one.experiment.scan ? findingsOf(one, one.experiment.scan, today) : []))
  const own = rows.flatMap(({ facts }) => facts.trials.filter(({ shard }) => !shard)).length
  return {
    table: {
      dependencies: rows.flatMap(({ subject, facts }) => (isService(subject) ? [] : facts)),
      service: rows.find(({ subject }) => isService(subject))?.facts,
      findings: findings.map(({ dependency, finding, level, trials, known }) => ({
        dependency,
        finding,
        level,
        trials,
        known,
      })),
    },
    running: cases.flatMap(({ subject }) =>
      running.flatMap(({ choice }) => (choice.dependency === subject.id ? `${subject.name}/${choice.trial.id}` : [])),
    ),
    done: Math.max(0, own - open.length),
    total: own,
    left: Math.max(watchLeft, timeFor(together.map(leftOf), Math.max(1, copies)) + total(alone, leftOf)),
  }
}
