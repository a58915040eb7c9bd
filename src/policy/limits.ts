// What an experiment may do, and how hard.
import { concurrent } from '../model/experiment.js'
import type { Demand } from '../model/fault.js'
import { matchesGlob } from '../schema/glob.js'
import type { Violation } from '../model/result.js'
import { formatBytes, formatDuration, formatPercent, MB } from '../schema/units.js'
import { when, type Facts, type Reach } from './facts.js'
import type { Rules } from './rules.js'

// 10% and 20% add up to a little more than 30%.
const ROUNDING = 1e-9

function demandViolations(
  { experiment_safety: safety, environment }: Rules,
  one: Reach['demands'][number],
  all: Reach['demands'],
): Violation[] {
  const { cpu, memory, latency, interfaces = [] } = one.demand
  const { max_intensity = 1, min_available_cores = 0 } = safety?.cpu_stress ?? {}
  const { max_memory_percentage = Infinity, min_free_memory_mb } = safety?.memory_exhaust ?? {}
  const { max_latency_ms = Infinity, allowed_interfaces = ['*'] } = safety?.network_latency ?? {}
  // Faults that are on together on one target count as one, so that splitting a fault gets round no limit.
  const together = all.filter((other) => other.site === one.site && concurrent(other, { ...one, duration: 1 }))
  const sum = (part: (demand: Demand) => number | undefined) =>
    together.reduce((total, { demand }) => total + (part(demand) ?? 0), 0)
  const coresLeft = Math.max(0, (cpu?.machineCores ?? Infinity) - sum((demand) => demand.cpu?.workers))
  const busyCores = sum((demand) => demand.cpu && demand.cpu.intensity * (demand.cpu.workers ?? 0))
  const intensity = Math.max(cpu?.intensity ?? 0, Math.min(1, busyCores / (cpu?.machineCores ?? Infinity)))
  const share = sum((demand) => demand.memory?.share)
  const left = (memory?.available ?? Infinity) - sum((demand) => demand.memory?.bytes)
  const over = (type: string, what: string, value: string, limit: string, fix: string, key: string): Violation => ({
    type,
    message: `${what} ${value}, and the limit in ${environment} is ${limit}.`,
    hint: `${fix}, or have the policy's owners change experiment_safety.${key}.`,
    limit,
    value,
  })
  return [
    ...when(
      intensity > max_intensity + ROUNDING,
      over(
        'cpu_intensity_exceeded',
        'The CPU intensity is',
        formatPercent(intensity),
        formatPercent(max_intensity),
        'Lower `intensity`',
        'cpu_stress.max_intensity',
      ),
    ),
    ...when(
      coresLeft < min_available_cores,
      over(
        'cpu_cores_exceeded',
        `The cores left free on ${one.site} would be`,
        String(coresLeft),
        String(min_available_cores),
        'Use fewer `workers` or a larger machine',
        'cpu_stress.min_available_cores',
      ),
    ),
    ...when(
      memory && share > max_memory_percentage + ROUNDING,
      over(
        'memory_amount_excessive',
        "The share of the target's memory is",
        formatPercent(share),
        formatPercent(max_memory_percentage),
        'Lower `size`',
        'memory_exhaust.max_memory_percentage',
      ),
    ),
    ...when(
      min_free_memory_mb !== undefined && left < min_free_memory_mb * MB,
      over(
        'memory_amount_excessive',
        `The memory left free on ${one.site} would be`,
        formatBytes(Math.max(0, left)),
        formatBytes((min_free_memory_mb ?? 0) * MB),
        'Lower `size`',
        'memory_exhaust.min_free_memory_mb',
      ),
    ),
    ...when(
      latency && latency > max_latency_ms,
      over(
        'network_latency_exceeded',
        'The latency, with its jitter, is',
        formatDuration(latency ?? 0),
        formatDuration(max_latency_ms),
        'Lower `latency`',
        'network_latency.max_latency_ms',
      ),
    ),
    ...interfaces
      .filter((name) => name !== 'lo' && !allowed_interfaces.some((pattern) => matchesGlob(pattern, name)))
      .map((name) =>
        over(
          'interface_not_allowed',
          'The interface is',
          name,
          ['lo', ...allowed_interfaces].join(', '),
          'Set `interface`',
          'network_latency.allowed_interfaces',
        ),
      ),
  ]
}

export function limitViolations(rules: Rules, { experiment, reach }: Facts): Violation[] {
  const { environment, path, allowed_experiment_types: allowed = ['*'], max_duration = Infinity } = rules
  const forbidden = experiment.faults.filter(({ type }) => !allowed.some((pattern) => matchesGlob(pattern, type)))
  return [
    ...forbidden.map(({ type }) => ({
      type: 'experiment_type_forbidden',
      message: `${type} is not allowed in ${environment}, which allows ${allowed.join(', ') || 'no type'}.`,
      hint: `Use an allowed type, or have the policy's owners add it to ${path}.allowed_experiment_types.`,
      limit: allowed.join(', '),
      value: type,
    })),
    ...when(experiment.duration > max_duration, {
      type: 'duration_exceeded',
      message: `The duration is ${formatDuration(experiment.duration)}, and the limit in ${environment} is ${formatDuration(max_duration)}.`,
      hint: `Shorten \`duration\`, or have the policy's owners raise ${path}.max_duration.`,
      limit: max_duration,
      value: experiment.duration,
    }),
    ...reach.demands.flatMap((demand) => demandViolations(rules, demand, reach.demands)),
  ]
}
