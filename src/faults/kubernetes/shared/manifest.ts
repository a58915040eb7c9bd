// A team's own Chaos Mesh manifest: the parts that we must understand.
import * as z from 'zod'
import { kubernetesName, MODES } from '../../../model/target.js'
import { integer, isRecord, line, list, map, oneOf } from '../../../schema/fields.js'
import { compactDuration, type Size } from '../../../schema/units.js'
import { API_VERSION } from './resource.js'

const open = <T extends z.ZodRawShape>(shape: T) => z.looseObject(shape, { error: 'must be a map.' })

const requirement = open({
  key: line,
  operator: oneOf(['In', 'NotIn', 'Exists', 'DoesNotExist']),
  values: list(line).optional(),
})

const byNamespace = z.record(z.string().regex(/^[a-z\d][a-z\d-]*$/), list(line), {
  error: 'must be a map from namespaces to lists of names.',
})

const selection = {
  selector: open({
    namespaces: list(kubernetesName).optional(),
    labelSelectors: map(line).optional(),
    expressionSelectors: list(requirement).optional(),
    pods: byNamespace.optional(),
    physicalMachines: byNamespace.optional(),
  }).optional(),
  mode: oneOf(MODES).optional(),
  value: line.optional(),
}

const faultManifest = z.looseObject(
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
      externalTargets: list(line).optional(),
      target: z
        .union([z.string(), open(selection)], {
          error: 'must be a map with a valid `selector` and `mode`, or for HTTPChaos Request or Response.',
        })
        .optional(),
      stressors: open({
        cpu: open({ workers: integer(1, 8192), load: integer(0, 100).optional() }).optional(),
        memory: open({ workers: integer(1, 8192), size: line.optional() }).optional(),
      }).optional(),
    }),
  },
  { error: 'must be a Chaos Mesh manifest, or the path of a file that holds one.' },
)

function whyNoFault(kind: string): string | undefined {
  if (/^[A-Za-z]+Chaos$/.test(kind) && !/^Pod(Network|IO|Http)Chaos$/i.test(kind)) return undefined
  if (kind === 'Workflow' || kind === 'Schedule')
    return `a ${kind} starts faults by itself, which this run could not check against the policy, time or remove. Give its faults, such as a NetworkChaos, one to a manifest.`
  return `${kind} is not a Chaos Mesh fault. Apply it with kubectl beforehand, and give only faults, such as a NetworkChaos, here.`
}

/** Checks `kind` first: for a manifest that is not a fault, errors about its other keys would only mislead. */
export const manifestSchema = z.preprocess((value, context) => {
  const message = isRecord(value) && typeof value.kind === 'string' && whyNoFault(value.kind.trim())
  if (message) context.issues.push({ code: 'custom', input: value, path: ['kind'], message })
  return value
}, faultManifest)

export type MeshManifest = z.output<typeof manifestSchema>
export type MeshSelection = Pick<MeshManifest['spec'], keyof typeof selection>

/** Its length in milliseconds, whatever its sign, or NaN for what Go cannot parse. */
export function goDuration(value: unknown): number {
  const text = typeof value === 'string' ? value.replace(/^[+-]/, '') : ''
  return text === '0' ? 0 : compactDuration(text)
}

/** A memory stressor's size. To Chaos Mesh, MB is 10^6 bytes and MiB is 2^20. */
export function meshSize(value: unknown): Size | undefined {
  const text = typeof value === 'string' ? value : ''
  if (/^([1-9]\d?|100)%$/.test(text)) return { share: parseInt(text) / 100 }
  const [, digits, prefix = '', binary] = /^(\d+(?:\.\d+)?) ?(?:([kmgtp])(i)?)?b?$/i.exec(text) ?? []
  const power = prefix ? 'kmgtp'.indexOf(prefix.toLowerCase()) + 1 : 0
  return Number(digits) > 0 ? { bytes: Number(digits) * (binary ? 1024 : 1000) ** power } : undefined
}

export const at = (value: unknown, ...path: string[]): unknown =>
  path.reduce((inner, key) => (isRecord(inner) ? inner[key] : undefined), value)

export const namespacesOf = ({ selector }: MeshSelection = {}) => [
  ...(selector?.namespaces ?? []),
  ...Object.keys(selector?.pods ?? {}),
  ...Object.keys(selector?.physicalMachines ?? {}),
]

export const peerOf = ({ spec }: MeshManifest) => (typeof spec.target === 'object' ? spec.target : undefined)

/** The cloud kinds name an instance, under this key, where the others have a selector. */
export const INSTANCE_KEYS: Record<string, string | undefined> = {
  AWSChaos: 'ec2Instance',
  GCPChaos: 'instance',
  AzureChaos: 'vmName',
}

/** The host of a chaosd address, read as Chaos Mesh will dial it. */
export function hostOf(address: string): string | undefined {
  const url = /^https?:\/\//.test(address) ? address : `http://${address}`
  return URL.canParse(url) ? new URL(url).hostname.replace(/[[\]]/g, '') : undefined
}

/** The machines that it hits, or undefined for a kind that hits pods. */
export function machinesOf({ kind, spec }: MeshManifest): string[] | undefined {
  const key = INSTANCE_KEYS[kind]
  if (key) return [spec[key]].filter((name) => typeof name === 'string')
  if (kind !== 'PhysicalMachineChaos') return undefined
  const named = Object.values(spec.selector?.physicalMachines ?? {}).flat()
  return [...named, ...(spec.address ?? []).flatMap((address) => hostOf(address) ?? [])]
}
