// A team's own Chaos Mesh manifest: the parts that we must understand, and what its webhook would reject.
import * as z from 'zod'
import { integer, isRecord, line, list, map, oneOf } from '../model/fields.js'
import { kubernetesName, MODES, type Selection } from '../model/target.js'
import type { Mistake } from './define.js'
import { API_VERSION } from './mesh.js'

const open = <T extends z.ZodRawShape>(shape: T) => z.looseObject(shape, { error: 'must be a map.' })

const requirement = open({
  key: line,
  operator: oneOf(['In', 'NotIn', 'Exists', 'DoesNotExist']),
  values: list(line).optional(),
})

const selection = {
  selector: open({
    namespaces: list(kubernetesName).optional(),
    labelSelectors: map(line).optional(),
    expressionSelectors: list(requirement).optional(),
    pods: z.record(z.string().regex(/^[a-z\d][a-z\d-]*$/), list(line)).optional(),
    physicalMachines: map(list(line)).optional(),
  }).optional(),
  mode: oneOf(MODES).optional(),
  value: line.optional(),
}

export const manifestSchema = z.looseObject(
  {
    apiVersion: oneOf([API_VERSION]),
    kind: line,
    metadata: open({ namespace: kubernetesName.optional() }).optional(),
    spec: open({
      ...selection,
      action: line.optional(),
      direction: oneOf(['to', 'from', 'both']).optional(),
      containerNames: list(line).optional(),
      address: list(line).optional(),
      target: z.union([z.string(), open(selection)]).optional(),
      stressors: open({
        cpu: open({ workers: integer(1, 8192), load: integer(0, 100).optional() }).optional(),
        memory: open({ workers: integer(1, 8192), size: line.optional() }).optional(),
      }).optional(),
    }),
  },
  { error: 'must be a Chaos Mesh manifest, or the path of a file that holds one.' },
)

export type MeshManifest = z.output<typeof manifestSchema>
export type MeshSelection = Pick<MeshManifest['spec'], keyof typeof selection>

const GO_UNITS: Record<string, number> = { ns: 1e-6, us: 1e-3, µs: 1e-3, ms: 1, s: 1000, m: 60_000, h: 3_600_000 }
const GO_TERM = /(\d+(?:\.\d*)?|\.\d+)(ns|us|µs|ms|s|m|h)/g

/** Milliseconds, or NaN for what Go cannot parse. */
export function goDuration(value: unknown): number {
  if (typeof value !== 'string' || value === '' || (value !== '0' && value.replace(GO_TERM, '') !== '')) return NaN
  return [...value.matchAll(GO_TERM)].reduce(
    (sum, [, digits, unit = '']) => sum + Number(digits) * (GO_UNITS[unit] ?? 0),
    0,
  )
}

export const at = (value: unknown, ...path: string[]): unknown =>
  path.reduce((inner, key) => (isRecord(inner) ? inner[key] : undefined), value)

export const selectionOf = ({ mode, value }: MeshSelection): Selection => ({ mode, value: Number(value ?? 1) })

export const peerOf = ({ spec }: MeshManifest) => (typeof spec.target === 'object' ? spec.target : undefined)

/** The cloud kinds name an instance where the others have a selector. */
export const instanceOf = ({ spec }: MeshManifest) =>
  [spec.ec2Instance, spec.instance, spec.vmName].find((name) => typeof name === 'string')

type Rule = [broken: unknown, path: string[], message: string]

function selectionRules({ mode, value = '', selector }: MeshSelection, path: string[], needsSelector: boolean): Rule[] {
  const most = mode?.endsWith('percent') ? 100 : Infinity
  const counted = mode !== undefined && mode !== 'one' && mode !== 'all'
  const whole = /^\d+$/.test(value) && Number(value) >= 1 && Number(value) <= most
  return [
    [!mode, [...path, 'mode'], `is required: one of ${MODES.join(', ')}.`],
    [needsSelector && !selector, [...path, 'selector'], 'is required.'],
    [
      counted && !whole,
      [...path, 'value'],
      `must be a whole number ${most === 100 ? 'from 1 to 100' : 'above 0'} for the mode ${mode}.`,
    ],
  ]
}

function networkRules(manifest: MeshManifest): Rule[] {
  const { spec } = manifest
  const turned = spec.direction && spec.direction !== 'to' && spec.action !== 'partition'
  const given = (path: string[]) => at(spec, ...path) !== undefined
  const isShare = (value: unknown) => typeof value === 'string' && /^\d+(\.\d+)?$/.test(value) && Number(value) <= 100
  const shares = ['loss', 'corrupt', 'duplicate']
    .flatMap((key) => [
      [key, key],
      [key, 'correlation'],
    ])
    .concat([['delay', 'correlation']])
  const effect = ['delay', 'loss', 'corrupt', 'duplicate', 'bandwidth'].find((action) => action === spec.action)
  return [
    [effect && !spec[effect], [effect ?? ''], `is required for the action ${effect}.`],
    [turned && !peerOf(manifest), ['direction'], `${spec.direction} needs a \`target\`.`],
    [turned && spec.externalTargets, ['externalTargets'], `cannot be used with the direction ${spec.direction}.`],
    ...[
      ['delay', 'latency'],
      ['delay', 'jitter'],
    ]
      .filter(given)
      .map((path): Rule => [Number.isNaN(goDuration(at(spec, ...path))), path, 'must be a duration such as "200ms".']),
    ...shares
      .filter(given)
      .map((path): Rule => [
        !isShare(at(spec, ...path)),
        path,
        'must be a quoted number from 0 to 100 with no % sign, such as "10".',
      ]),
    ...[
      ['bandwidth', 'rate'],
      ['rate', 'rate'],
    ]
      .filter(given)
      .map((path): Rule => [
        !/^\d+ ?[kmgt]?(bit|bps)$/i.test(String(at(spec, ...path))),
        path,
        'must be a whole number with a unit, such as "1mbit".',
      ]),
    ...['rate', 'limit', 'buffer'].map((key): Rule => [
      spec.bandwidth && !given(['bandwidth', key]),
      ['bandwidth', key],
      'is required.',
    ]),
  ]
}

export function manifestMistakes(manifest: MeshManifest): Mistake[] {
  const { kind, spec } = manifest
  if (!/^[A-Za-z]+Chaos$/.test(kind) || /^Pod(Network|IO|Http)Chaos$/i.test(kind)) {
    const why = /^(Workflow|Schedule)$/.test(kind)
      ? `a ${kind} starts faults by itself, which this run could not check against the policy, time or remove`
      : `${kind} is not a Chaos Mesh fault`
    return [[['manifest', 'kind'], `${why}. Give one fault, such as a NetworkChaos, in each manifest.`]]
  }
  const peer = peerOf(manifest)
  const rules: Rule[] = [
    ...(instanceOf(manifest) ? [] : selectionRules(spec, [], !spec.address)),
    ...(peer ? selectionRules(peer, ['target'], true) : []),
    ...(kind === 'NetworkChaos' ? networkRules(manifest) : []),
    [
      spec.remoteCluster,
      ['remoteCluster'],
      'reaches a cluster that the policy cannot see. Name its context in the target instead.',
    ],
    [
      spec.duration !== undefined && Number.isNaN(goDuration(spec.duration)),
      ['duration'],
      'must be a duration such as "30s".',
    ],
    [
      spec.action === 'container-kill' && !spec.containerNames?.length,
      ['containerNames'],
      'is required for container-kill.',
    ],
    [
      kind === 'StressChaos' && !spec.stressors?.cpu && !spec.stressors?.memory,
      ['stressors'],
      'needs `cpu` or `memory`.',
    ],
    ...[['stressngStressors'], ['stressors', 'cpu', 'options'], ['stressors', 'memory', 'options']].map(
      (path): Rule => [
        at(spec, ...path),
        path,
        "cannot be checked against the policy's limits. Use the other keys of `stressors`.",
      ],
    ),
  ]
  return rules.filter(([broken]) => broken).map(([, path, message]) => [['manifest', 'spec', ...path], message])
}
