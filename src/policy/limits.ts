// What an experiment may do, and how hard.
import { totalDuration } from '../model/experiment.js'
import type { Demand } from '../model/fault.js'
import type { Violation } from '../model/result.js'
import { matchesGlob } from '../schema/glob.js'
import { formatBytes, formatDuration, formatPercent, MB } from '../schema/units.js'
import { describeFlood, SPIKE, when, type Facts, type Footprint } from './facts.js'
import type { Rules } from './rules.js'
import { longestDelay, sumsAround, type Sums } from './sums.js'

// Tolerance for floating-point sums: 0.1 + 0.2 is a little more than 0.3.
const ROUNDING = 1e-9

function demandViolations(
  { experiment_safety: safety, environment }: Rules,
  one: Footprint['demands'][number],
  { onTarget, onMachine }: Sums,
): Violation[] {
  const { cpu, memory, interfaces = [] } = one.demand
  const { max_intensity = 1, min_available_cores = 0 } = safety?.cpu_stress ?? {}
  const { max_memory_percentage = Infinity, min_free_memory_mb } = safety?.memory_exhaust ?? {}
  const { allowed_interfaces = ['*'] } = safety?.network_latency ?? {}
  const { cores = Infinity, machineCores = Infinity } = cpu ?? {}
  const coresLeft = Math.max(0, machineCores - onMachine((demand) => demand.cpu?.workers))
  const busyCores = (demand: Demand) => demand.cpu && demand.cpu.intensity * (demand.cpu.workers ?? 0)
  const intensity = Math.min(
    1,
    Math.max(cpu?.intensity ?? 0, onTarget(busyCores) / cores, onMachine(busyCores) / machineCores),
  )
  const share = onTarget((demand) => demand.memory?.share)
  const left = (memory?.available ?? Infinity) - onMachine((demand) => demand.memory?.bytes)
  const limits = [
    {
      isOver: intensity > max_intensity + ROUNDING,
      type: 'cpu_intensity_exceeded',
      what: 'The CPU intensity is',
      value: formatPercent(intensity),
      limit: formatPercent(max_intensity),
      fix: 'Lower `intensity`',
      key: 'cpu_stress.max_intensity',
    },
    {
      isOver: coresLeft < min_available_cores,
      type: 'cpu_cores_exceeded',
      what: `The cores left free on ${one.machine} would be`,
      value: String(coresLeft),
      limit: String(min_available_cores),
      fix: 'Use fewer `workers` or a larger machine',
      key: 'cpu_stress.min_available_cores',
    },
    {
      isOver: memory !== undefined && share > max_memory_percentage + ROUNDING,
      type: 'memory_amount_excessive',
      what: "The share of the target's memory is",
      value: formatPercent(share),
      limit: formatPercent(max_memory_percentage),
      fix: 'Lower `size`',
      key: 'memory_exhaust.max_memory_percentage',
    },
    {
      isOver: min_free_memory_mb !== undefined && left < min_free_memory_mb * MB,
      type: 'memory_amount_excessive',
      what: `The memory left free on ${one.machine} would be`,
      value: formatBytes(Math.max(0, left)),
      limit: formatBytes((min_free_memory_mb ?? 0) * MB),
      fix: 'Lower `size`',
      key: 'memory_exhaust.min_free_memory_mb',
    },
    ...interfaces.map((name) => ({
      isOver: name !== 'lo' && !allowed_interfaces.some((pattern) => matchesGlob(pattern, name)),
      type: 'interface_not_allowed',
      what: 'The interface is',
      value: name,
      limit: ['lo', ...allowed_interfaces].join(', '),
      fix: 'Set `interface`',
      key: 'network_latency.allowed_interfaces',
    })),
  ]
  return limits
    .filter(({ isOver }) => isOver)
    .map(({ type, what, value, limit, fix, key }) => ({
      type,
      message: `${what} ${value}, and the limit in ${environment} is ${limit}.`,
      hint: `${fix}, or have the policy's owners change experiment_safety.${key}.`,
      limit,
      value,
    }))
}

function latencyViolations({ experiment_safety: safety, environment }: Rules, { experiment }: Facts): Violation[] {
  const { max_latency_ms = Infinity } = safety?.network_latency ?? {}
  const { latency, count } = longestDelay(experiment)
  const [value, limit] = [formatDuration(latency), formatDuration(max_latency_ms)]
  const what =
    count > 1
      ? `The latencies of ${count} faults that are on together, with their jitter, add up to`
      : 'The latency, with its jitter, is'
  const fix = count > 1 ? 'Lower `latency`, separate the faults with `start_after` and `duration`' : 'Lower `latency`'
  return when(latency > max_latency_ms + ROUNDING, {
    type: 'network_latency_exceeded',
    message: `${what} ${value}, and the limit in ${environment} is ${limit}.`,
    hint: `${fix}, or have the policy's owners change experiment_safety.network_latency.max_latency_ms.`,
    limit,
    value,
  })
}

/** The most CPU or memory that a fault can take: its upper bound if the amount is unknown, else the amount. */
const mostOf = (part: keyof NonNullable<Demand['unknown']>, { unknown, cpu, memory }: Demand) =>
  unknown?.[part]?.atMost ?? (part === 'cpu' ? cpu?.intensity : memory?.share)

/** An amount that is unknown violates any limit on it, unless its upper bound is within that limit. */
function unknownViolations(
  rules: Rules,
  { discovered }: Facts,
  { unknown = {} }: Demand,
  { onTarget }: Sums,
): Violation[] {
  const { experiment_safety: safety, protected_services: names = [], environment } = rules
  const { max_intensity = 1 } = safety?.cpu_stress ?? {}
  const { max_memory_percentage = 1 } = safety?.memory_exhaust ?? {}
  const { max_latency_ms = Infinity } = safety?.network_latency ?? {}
  // Each row: the part, the most that it can be, its limit, its name in words, the violation's type, the policy's key.
  const limits = [
    ['cpu', 1, max_intensity, 'The CPU intensity', 'cpu_intensity_exceeded', 'max_intensity'],
    ['memory', 1, max_memory_percentage, 'The share of memory', 'memory_amount_excessive', 'max_memory_percentage'],
    ['latency', Infinity, max_latency_ms, 'The latency', 'network_latency_exceeded', 'max_latency_ms'],
    [
      'names',
      names.length + discovered.length,
      0,
      'The service that is hit',
      'protected_service',
      'protected_services',
    ],
  ] as const
  return limits.flatMap(([part, most, limit, what, type, key]) => {
    const found = unknown[part]
    if (!found) return []
    const atMost = found.atMost === undefined ? Infinity : onTarget((demand) => mostOf(part, demand))
    if (Math.min(most, atMost) <= limit + ROUNDING) return []
    const message = `${what} is not known, so it cannot be held to ${key} in ${environment}. ${found.why}`
    return { type, message, hint: found.hint, value: 'unknown' }
  })
}

export function limitViolations(rules: Rules, facts: Facts): Violation[] {
  const { experiment, footprint } = facts
  const { environment, path, allowed_experiment_types: allowed = ['*'], max_duration = Infinity } = rules
  const duration = totalDuration(experiment)
  const isForbidden = (type: string) => !allowed.some((pattern) => matchesGlob(pattern, type))
  const forbidden = experiment.faults.filter(({ type }) => isForbidden(type))
  return [
    ...forbidden.map(({ type }) => ({
      type: 'experiment_type_forbidden',
      message: `${type} is not allowed in ${environment}, which allows ${allowed.join(', ') || 'no type'}.`,
      hint: `Use an allowed type, or have the policy's owners add it to ${path}.allowed_experiment_types.`,
      limit: allowed.join(', '),
      value: type,
    })),
    ...(isForbidden(SPIKE) ? footprint.flooded : []).map((flood) => ({
      type: 'experiment_type_forbidden',
      message: `${SPIKE} is not allowed in ${environment}, and ${describeFlood(flood)}.`,
      hint: `Lower the probes' \`rate\`, or have the policy's owners add ${SPIKE} to ${path}.allowed_experiment_types.`,
      limit: allowed.join(', '),
      value: SPIKE,
    })),
    ...(rules.allow_shell === false ? experiment.shell : []).map(({ path: [list, index], what }) => ({
      type: 'shell_forbidden',
      message: `${what} runs shell or code (${String(list)}${index === undefined ? '' : `[${String(index)}]`}), which is not allowed in ${environment}.`,
      hint: `Leave it out, or have the policy's owners set ${path}.allow_shell.`,
    })),
    ...when(duration > max_duration, {
      type: 'duration_exceeded',
      message: `The duration${experiment.range ? " of the range's steps" : ''} is ${experiment.range ? 'up to ' : ''}${formatDuration(duration)}, and the limit in ${environment} is ${formatDuration(max_duration)}.`,
      hint: `Shorten \`duration\`, or have the policy's owners raise ${path}.max_duration.`,
      limit: max_duration,
      value: duration,
    }),
    ...latencyViolations(rules, facts),
    ...footprint.demands.flatMap((one) => {
      const sums = sumsAround(one, footprint.demands)
      return [...demandViolations(rules, one, sums), ...unknownViolations(rules, facts, one.demand, sums)]
    }),
  ]
}
