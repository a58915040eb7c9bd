// enterprise_controls: when an experiment may run, and what paperwork it needs.
import { totalDuration } from '../model/experiment.js'
import type { EnterpriseControls } from '../model/policy.js'
import type { Violation } from '../model/result.js'
import { when, type Facts } from './facts.js'

const MINUTE = 60_000

const minutes = (time: string) => time.split(':').reduce((total, part) => total * 60 + Number(part), 0)

function hoursViolations(
  { business_hours_only: only, allowed_hours: hours }: EnterpriseControls,
  { now, experiment }: Facts,
): Violation[] {
  if (!(only ?? hours)) return []
  const { start = '09:00', end = '17:00', timezone = 'UTC', exclude_weekends = true } = hours ?? {}
  const clock = new Intl.DateTimeFormat('en-GB', {
    timeZone: timezone,
    weekday: 'short',
    hour: '2-digit',
    minute: '2-digit',
    hourCycle: 'h23',
  })
  const [from, to] = [minutes(start), minutes(end)]
  const isOpen = (reading: string) => {
    const time = minutes(reading.slice(-5))
    if (exclude_weekends && /^(Sat|Sun)/.test(reading)) return false
    // Hours such as 22:00 to 06:00 run through midnight.
    return from < to ? time >= from && time < to : time >= from || time < to
  }
  const length = experiment.warmup + experiment.baseline + totalDuration(experiment)
  const moments = Array.from(
    { length: Math.ceil(length / MINUTE) + 1 },
    (_, index) => now + Math.min(index * MINUTE, length),
  )
  const closed = moments.map((moment) => clock.format(moment)).find((reading) => !isOpen(reading))
  const limit = `${start} to ${end} ${timezone}${exclude_weekends ? ', Monday to Friday' : ''}`
  return when(closed, {
    type: 'outside_business_hours',
    message: `Experiments run only from ${limit}, and this one would be running on ${closed}.`,
    hint: "Run it within those hours, or have the policy's owners change enterprise_controls.allowed_hours.",
    limit,
    value: closed,
  })
}

export function controlViolations(controls: EnterpriseControls, facts: Facts): Violation[] {
  const { ticket, experiment } = facts
  const { require_change_ticket, ticket_pattern: pattern = '.+' } = controls.change_management ?? {}
  const {
    require_data_classification,
    allowed_data_classifications: allowed,
    require_business_justification,
  } = controls.compliance ?? {}
  const classification = experiment.data_classification
  return [
    ...hoursViolations(controls, facts),
    ...when(ticket ? !new RegExp(`^(?:${pattern})$`).test(ticket) : require_change_ticket, {
      type: 'change_ticket_required',
      message: ticket ? `The change ticket "${ticket}" does not match ${pattern}.` : 'A change ticket is required.',
      hint: 'Give it with --change-ticket, or the `change-ticket` input.',
      limit: pattern,
      value: ticket,
    }),
    ...when(require_data_classification && !classification, {
      type: 'data_classification_required',
      message: 'The experiment must say what class of data its target holds.',
      hint: `Add \`data_classification\` to the experiment${allowed ? `: one of ${allowed.join(', ')}` : ''}.`,
    }),
    ...when(classification && allowed && !allowed.some((name) => name.toLowerCase() === classification.toLowerCase()), {
      type: 'data_classification_forbidden',
      message: `Experiments on ${classification} data are not allowed.`,
      hint: "Use a target with other data, or have the policy's owners change allowed_data_classifications.",
      limit: allowed?.join(', '),
      value: classification,
    }),
    ...when(require_business_justification && !experiment.justification, {
      type: 'justification_required',
      message: 'The experiment must say why it is run.',
      hint: 'Add `justification` to the experiment.',
    }),
  ]
}
