import { resolve } from 'node:path'
import { ChaosError, codeOf, messageOf, shortageHint } from '../model/errors.js'
import { identityOf, policiesIn, type Policy } from '../model/policy.js'
import type { ExperimentResult, Result } from '../model/result.js'
import type { Secrets } from '../runtime/secrets.js'
import { DAY } from '../schema/units.js'
import { appendLine, dropRecordsBefore } from './log-file.js'
import { openNotifications, type Notice } from './notifications.js'

type Mode = 'plan' | 'run'

/** Secrets are masked here. A record that cannot be written throws a ChaosError. */
export interface Audit {
  decision(experiment: ExperimentResult, parameters: unknown, mode: Mode): void
  outcome(experiment: ExperimentResult, parameters: unknown, mode: Mode): void
  /** A suite that was invalid or could not start. */
  refusal(result: Result, mode?: Mode): void
  /** Waits a few seconds at most for notifications. */
  close(): Promise<void>
}

interface Options {
  policy: Policy | undefined
  secrets: Secrets
  cwd: string
  /** The audit logs in the report folder. Called for each record, since that folder may change during a run. */
  reportLogs(): string[]
  actor: string
  run: string
  ticket?: string
  url?: string
  warn(message: string): void
}

/** Drops the expired records of the policy's own log, and returns its path if it has one. */
function openPolicyLog(policy: Policy, options: Options): string[] {
  const { log_file: path, log_safety_decisions: enabled = true, retain_logs_days: days } = policy.audit ?? {}
  if (!path || !enabled) return []
  const file = resolve(options.cwd, path)
  try {
    if (days) dropRecordsBefore(file, Date.now() - days * DAY)
  } catch (error) {
    const why = codeOf(error) ?? messageOf(error)
    options.warn(`Old records were not dropped from ${path} (${why}). Let this user own it and write to its folder.`)
  }
  return [file]
}

function append(file: string, line: string): void {
  try {
    appendLine(file, line)
  } catch (error) {
    throw new ChaosError(
      `The audit log ${file} cannot be written (${codeOf(error) ?? messageOf(error)}), and nothing runs without a record.`,
      `${shortageHint(error) ?? ''}Make it writable, or change the report folder or the policy's audit.log_file.`,
    )
  }
}

function noticeOf(event: 'decision' | 'outcome', experiment: ExperimentResult): Notice | undefined {
  const { name, environment, verdict, reason, violations, policy } = experiment
  const title = (what: string) => `Chaos experiment "${name}" in ${environment}: ${what}`
  if (policy.decision === 'refused' || (event === 'outcome' && verdict === 'blocked')) {
    const lines = violations.length > 0 ? violations.map(({ message }) => message) : [reason]
    return { topic: 'violations', title: title('refused'), lines }
  }
  if (policy.decision !== 'allowed') return undefined
  if (event === 'outcome') return { topic: 'experiments', title: title(verdict), lines: [reason] }
  return { topic: 'experiments', title: title('starting'), lines: experiment.faults.map(({ summary }) => summary) }
}

export function openAudit(options: Options): Audit {
  const { policy, secrets, actor, run, ticket, url } = options
  const policies = policy ? policiesIn(policy) : []
  const logs = policies.flatMap((one) => openPolicyLog(one, options))
  const channels = policies.map((one) => openNotifications(one.notifications, (message) => options.warn(message)))
  const announced = new Set<string>()

  function write(event: string, mode: Mode | undefined, fields: object) {
    const time = new Date().toISOString()
    const line = JSON.stringify({
      schema_version: 1,
      event,
      time,
      actor,
      run,
      url,
      mode,
      ...secrets.hide({ ticket, ...fields }),
    })
    for (const file of new Set([...options.reportLogs(), ...logs])) append(file, line)
  }

  function announce(notice: Notice | undefined, place = '') {
    // A refusal is recorded twice, as a decision and as an outcome, but must be announced only once.
    if (!notice || announced.has(place + notice.title)) return
    announced.add(place + notice.title)
    const lines = [...notice.lines, `Run ${run} by ${actor}`, ticket && `Ticket ${ticket}`, url]
    const masked = secrets.hide({ title: notice.title, lines: lines.flatMap((line) => line || []) })
    for (const channel of channels) channel.send({ ...masked, topic: notice.topic })
  }

  const record = (event: 'decision' | 'outcome') => (experiment: ExperimentResult, parameters: unknown, mode: Mode) => {
    const { source, digest, environments, approvals, decision } = experiment.policy
    const faults = experiment.faults.map(({ type, targets, landed, removed }) => ({ type, targets, landed, removed }))
    write(event, mode, {
      experiment: experiment.name,
      file: experiment.file,
      parameters: policies.some(({ audit }) => audit?.include_experiment_details === false) ? undefined : parameters,
      environment: experiment.environment,
      environments,
      policy: { source, digest },
      approvals,
      decision,
      violations: experiment.violations,
      ...(event === 'outcome' ? { outcome: experiment.verdict, reason: experiment.reason, faults } : { outcome: null }),
    })
    if (mode === 'run') announce(noticeOf(event, experiment), `${experiment.file}:${experiment.line}`)
  }

  return {
    decision: record('decision'),
    outcome: record('outcome'),
    refusal({ verdict, reason, errors }, mode) {
      write('refusal', mode, {
        experiment: null,
        policy: policy ? identityOf(policy) : null,
        decision: 'refused',
        violations: [],
        outcome: verdict,
        reason,
        errors,
      })
      // A typing mistake in a file is no safety violation.
      if (verdict === 'blocked' && mode !== 'plan')
        announce({ topic: 'violations', title: 'A chaos run was refused', lines: [reason] })
    },
    async close() {
      await Promise.all(channels.map((channel) => channel.close()))
    },
  }
}
