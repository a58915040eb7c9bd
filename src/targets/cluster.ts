import { delimiter, resolve } from 'node:path'
import type { Command, Host } from '../model/command.js'
import type { Variables } from '../model/environment.js'
import { ChaosError } from '../model/errors.js'
import { familyOf } from '../model/network.js'
import type { ClusterSite, Pod, Target } from '../model/target.js'
import { memoize } from '../runtime/memoize.js'
import { suggest } from '../schema/fields.js'

interface Kubeconfig {
  'current-context'?: string
  contexts?: { name: string; context: { namespace?: string } }[] | null
}

interface PodObject {
  metadata: {
    name: string
    namespace: string
    uid: string
    labels?: Record<string, string>
    deletionTimestamp?: string
  }
  spec: {
    terminationGracePeriodSeconds?: number
    containers: { name: string; resources?: { limits?: { cpu?: string; memory?: string } } }[]
  }
  status?: { phase?: string; conditions?: { type: string; status: string }[]; containerStatuses?: ContainerStatus[] }
}

interface ContainerStatus {
  name: string
  containerID?: string
  restartCount: number
  state?: { running?: object }
}

interface ServiceObject {
  metadata: { name: string }
  spec: { clusterIPs?: string[]; selector?: Record<string, string> }
}

const IN_CLUSTER = 'in-cluster'

function quantity(text: string | undefined): number | undefined {
  const [, digits, prefix = '', binary] = /^([\d.]+(?:e\d+)?)([mkKMGTP]?)(i?)$/.exec(text ?? '') ?? []
  if (digits === undefined) return undefined
  const power = prefix === 'm' ? -1 : ['', 'K', 'M', 'G', 'T', 'P'].indexOf(prefix.toUpperCase())
  return Number(digits) * (binary ? 1024 : 1000) ** power
}

const runOf = (status: ContainerStatus | undefined) =>
  status?.state?.running && `${status.containerID} ${status.restartCount}`

const toPod = ({ metadata: { name, namespace, uid, labels = {} }, spec, status }: PodObject): Pod => ({
  name,
  namespace,
  uid,
  labels,
  grace: (spec.terminationGracePeriodSeconds ?? 30) * 1000,
  ready: status?.conditions?.some((condition) => condition.type === 'Ready' && condition.status === 'True') ?? false,
  containers: spec.containers.map(({ name, resources }) => ({
    name,
    cores: quantity(resources?.limits?.cpu),
    memory: quantity(resources?.limits?.memory),
    running: runOf(status?.containerStatuses?.find((one) => one.name === name)),
  })),
})

/** The cluster that a target names, with no pods picked. Only the kubeconfig is read: nothing is contacted. */
export async function openCluster(
  wanted: NonNullable<Target['kubernetes']>,
  host: Host,
  { env, cwd }: { env: Variables; cwd: string },
): Promise<ClusterSite> {
  // KUBECONFIG goes into the command with absolute paths, so that a later sweep talks to the same cluster.
  const files = env.KUBECONFIG?.split(delimiter).filter(Boolean) ?? []
  const prefix =
    files.length > 0 ? ['env', `KUBECONFIG=${files.map((file) => resolve(cwd, file)).join(delimiter)}`] : []
  const plain = (...args: string[]): Command => ({ argv: [...prefix, 'kubectl', ...args], as: 'kubectl' })
  await host.need(['kubectl'], 'kubectl')
  const config = JSON.parse(await host.read(plain('config', 'view', '--output=json'))) as Kubeconfig
  const name = wanted.context ?? config['current-context']
  const entry = config.contexts?.find((candidate) => candidate.name === name)
  if (!entry && (name || !env.KUBERNETES_SERVICE_HOST)) {
    const near = suggest(name ?? '', config.contexts?.map((candidate) => candidate.name) ?? [])
    throw new ChaosError(
      name ? `The kubeconfig has no context "${name}".` : 'The kubeconfig has no current context.',
      `Set KUBECONFIG, and name a context that \`kubectl config get-contexts\` lists.${near}`,
    )
  }
  const context = entry?.name ?? IN_CLUSTER
  const namespace = wanted.namespace ?? entry?.context.namespace ?? 'default'
  const kubectl = (...args: string[]) => plain(...(entry ? [`--context=${context}`] : []), ...args)
  async function list<T>(type: string, within: string, ...flags: string[]): Promise<T[]> {
    const text = await host.read(kubectl('get', type, `--namespace=${within}`, ...flags, '--output=json'))
    return (JSON.parse(text) as { items: T[] }).items
  }
  return {
    kind: 'kubernetes',
    label: `namespace ${namespace} in ${context}`,
    locks: [],
    host,
    context,
    namespace,
    containers: wanted.containers,
    pods: [],
    kubectl,
    async find(within, selector = '') {
      const items = await list<PodObject>('pods', within, `--selector=${selector}`)
      const live = items.filter(
        (pod) => !pod.metadata.deletionTimestamp && !/Succeeded|Failed/.test(pod.status?.phase ?? ''),
      )
      return live.map((pod) => ({ ...toPod(pod), selector }))
    },
    services: memoize(async (within: string) =>
      (await list<ServiceObject>('services', within)).map(({ metadata, spec }) => ({
        name: metadata.name,
        address: spec.clusterIPs?.find((address) => familyOf(address) === 4),
        selector: spec.selector ?? {},
      })),
    ),
    async may(verbs, type, within) {
      // What `kubectl auth can-i` sends, for all the verbs in one call.
      const [resource, ...group] = type.split('.')
      const reviews = verbs.map((verb) => ({
        apiVersion: 'authorization.k8s.io/v1',
        kind: 'SelfSubjectAccessReview',
        spec: { resourceAttributes: { verb, resource, group: group.join('.'), namespace: within } },
      }))
      const answers = await host.read({
        ...kubectl('create', '--validate=false', '--filename=-', '--output=jsonpath={.status.allowed},'),
        stdin: reviews.map((review) => JSON.stringify(review)).join('\n'),
      })
      const refused = verbs.filter((_, index) => answers.split(',')[index]?.trim() !== 'true')
      if (refused.length === 0) return
      const message = `Forbidden: the user of ${context} may not ${refused.join(' or ')} ${type} in the namespace ${within}.`
      throw new ChaosError(message, 'Grant it the Role in docs/kubernetes.md.')
    },
  }
}
