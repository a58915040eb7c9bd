// What Chaos Mesh's webhook would reject in a manifest, and what the policy could not judge.
import { MODES } from '../../../model/target.js'
import type { Mistake } from '../../define.js'
import {
  at,
  goDuration,
  hostOf,
  INSTANCE_KEYS,
  machinesOf,
  meshSize,
  peerOf,
  type MeshManifest,
  type MeshSelection,
} from './manifest.js'

/** `path` is relative to `spec`, with dots between its keys. */
type Rule = [broken: unknown, path: string, message: string]

const METHODS = ['GET', 'POST', 'PUT', 'DELETE', 'PATCH', 'HEAD', 'OPTIONS', 'TRACE', 'CONNECT']

const matches = (shape: RegExp) => (value: unknown) => typeof value === 'string' && shape.test(value)
const isShare = (value: unknown) => matches(/^\d+(\.\d+)?$/)(value) && Number(value) <= 100
const isDuration = (value: unknown) => !Number.isNaN(goDuration(value))

/** The form that these keys must have in any kind that gives them. */
const FORMS: [paths: string, holds: (value: unknown) => unknown, expected: string][] = [
  [
    'duration timeOffset delay.latency delay.jitter network-delay.latency network-delay.jitter',
    isDuration,
    'a duration such as "200ms" or "30s"',
  ],
  ['delay', (value) => typeof value === 'object' || isDuration(value), 'a duration such as "200ms"'],
  [
    'loss.loss corrupt.corrupt duplicate.duplicate delay.reorder.reorder loss.correlation corrupt.correlation duplicate.correlation delay.correlation delay.reorder.correlation',
    isShare,
    'a quoted number from 0 to 100 with no % sign, such as "10"',
  ],
  ['bandwidth.rate rate.rate', matches(/^\d+ ?[kmgt]?(bit|bps)$/i), 'a whole number with a unit, such as "1mbit"'],
  ['stressors.memory.size stress-mem.size', meshSize, 'a size such as "256MB", or a whole percentage up to "100%"'],
  ['percent', (value) => Number.isInteger(value) && isShare(String(value)), 'a whole number from 0 to 100'],
]

/** The keys that a kind needs, always or for one action. */
const REQUIRED: Record<string, string> = {
  'PodChaos container-kill': 'containerNames',
  'NetworkChaos delay': 'delay delay.latency',
  'NetworkChaos loss': 'loss loss.loss',
  'NetworkChaos corrupt': 'corrupt corrupt.corrupt',
  'NetworkChaos duplicate': 'duplicate duplicate.duplicate',
  'NetworkChaos bandwidth': 'bandwidth bandwidth.rate bandwidth.limit bandwidth.buffer',
  TimeChaos: 'timeOffset',
  HTTPChaos: 'target port',
  'IOChaos fault': 'errno',
  'BlockChaos delay': 'delay',
  'JVMChaos exception': 'class method exception',
  'JVMChaos return': 'class method returnValue',
  'JVMChaos latency': 'class method latency',
  'JVMChaos ruleData': 'ruleData',
  'AWSChaos detach-volume': 'volumeID deviceName',
  'GCPChaos disk-loss': 'deviceNames',
  'AzureChaos disk-detach': 'diskName',
}

// Free-form arguments, which would override the load and size that the policy judged.
const UNCHECKABLE =
  'stressngStressors stressors.cpu.options stressors.memory.options stress-cpu.options stress-mem.options'

function keyRules({ kind, spec }: MeshManifest): Rule[] {
  const read = (path: string) => at(spec, ...path.split('.'))
  const empty = (value: unknown) => !value || (Array.isArray(value) && value.length === 0)
  // If a whole map is missing, report only the map and not each key inside it.
  const lacks = (path: string) => empty(read(path)) && (!path.includes('.') || read(path.replace(/\.[^.]+$/, '')))
  const each = (paths: string | undefined, broken: (path: string) => unknown, message: string) =>
    (paths?.split(' ') ?? []).map((path): Rule => [broken(path), path, message])
  return [
    ...each(REQUIRED[kind] ?? INSTANCE_KEYS[kind], lacks, `is required in ${kind}.`),
    ...each(REQUIRED[`${kind} ${spec.action}`], lacks, `is required for the action ${spec.action}.`),
    // With no size, a pod's stressor holds nothing and still counts as injected, and a machine's takes all there is.
    ...each('stressors.memory.size stress-mem.size', lacks, 'is required.'),
    ...FORMS.flatMap(([paths, holds, expected]) =>
      each(paths, (path) => read(path) !== undefined && !holds(read(path)), `must be ${expected}.`),
    ),
    ...each(UNCHECKABLE, read, "cannot be checked against the policy's limits. Use `workers`, `load` and `size`."),
    ...each(
      'remoteCluster',
      read,
      'reaches a cluster that the policy cannot see. Name its context in the target instead.',
    ),
  ]
}

function selectionRules({ mode, value = '', selector }: MeshSelection, prefix: string, needsSelector = true): Rule[] {
  const most = mode?.endsWith('percent') ? 100 : Infinity
  const counted = mode !== undefined && mode !== 'one' && mode !== 'all'
  const whole = /^\d+$/.test(value) && Number(value) >= 1 && Number(value) <= most
  return [
    [!mode, `${prefix}mode`, `is required: one of ${MODES.join(', ')}.`],
    [needsSelector && !selector, `${prefix}selector`, 'is required.'],
    [
      counted && !whole,
      `${prefix}value`,
      `must be a whole number ${most === 100 ? 'from 1 to 100' : 'above 0'} for the mode ${mode}.`,
    ],
  ]
}

function kindRules(manifest: MeshManifest): Rule[] {
  const { kind, spec } = manifest
  const { action, address, direction = 'to', method, selector, stressors, target } = spec
  const shapesInbound = direction !== 'to' && action !== 'partition'
  const rules: Record<string, Rule[]> = {
    NetworkChaos: [
      [shapesInbound && !peerOf(manifest), 'direction', `needs a \`target\` when it is ${direction}.`],
      [shapesInbound && spec.externalTargets, 'externalTargets', `cannot be used with the direction ${direction}.`],
    ],
    StressChaos: [[!stressors?.cpu && !stressors?.memory, 'stressors', 'needs `cpu` or `memory`.']],
    HTTPChaos: [
      [target && target !== 'Request' && target !== 'Response', 'target', 'must be Request or Response.'],
      [Number(spec.port) < 0, 'port', 'must be above 0.'],
      [
        target === 'Request' && method && !METHODS.some((name) => name === method),
        'method',
        `must be one of ${METHODS.join(', ')}.`,
      ],
    ],
    PhysicalMachineChaos: [
      ...selectionRules(spec, '', false),
      [action && !spec[action], action ?? '', `is required for the action ${action}.`],
      [address?.some((one) => !hostOf(one)), 'address', 'must list addresses such as 10.0.0.5:31767.'],
      [address?.length && selector, 'address', 'cannot be used beside `selector`. Remove one of the two.'],
      [
        !machinesOf(manifest)?.length,
        'selector',
        'must list `physicalMachines` by name, so that the policy can judge them. Or give `address`.',
      ],
    ],
  }
  return rules[kind] ?? []
}

export function manifestMistakes(manifest: MeshManifest): Mistake[] {
  const { spec } = manifest
  const peer = peerOf(manifest)
  const rules = [
    ...(machinesOf(manifest) ? [] : selectionRules(spec, '')),
    ...(peer ? selectionRules(peer, 'target.') : []),
    ...keyRules(manifest),
    ...kindRules(manifest),
  ]
  return rules
    .filter(([broken]) => broken)
    .map(([, path, message]) => [['manifest', 'spec', ...path.split('.')], message])
}
