import { delimiter, resolve } from 'node:path'
import type { Command, Host } from '../model/command.js'
import type { Variables } from '../model/environment.js'
import { ChaosError } from '../model/errors.js'
import { suggest } from '../model/fields.js'
import type { ClusterSite, Pod, Target } from '../model/target.js'
import { failure } from './remedies.js'

interface Kubeconfig {
  'current-context'?: string
  contexts?: { name: string; context: { namespace?: string } }[] | null
}

interface PodObject {
  metadata: { name: string; namespace: string; uid: string; deletionTimestamp?: string }
  spec: { containers: { name: string; resources?: { limits?: { cpu?: string; memory?: string } } }[] }
  status?: { phase?: string; conditions?: { type: string; status: string }[] }
}

const IN_CLUSTER = 'in-cluster'

function quantity(text: string | undefined): number | undefined {
  const [, digits, prefix = '', binary] = /^([\d.]+(?:e\d+)?)([mkKMGTP]?)(i?)$/.exec(text ?? '') ?? []
  if (digits === undefined) return undefined
  const power = prefix === 'm' ? -1 : prefix ? 'KMGTP'.indexOf(prefix.toUpperCase()) + 1 : 0
  return Number(digits) * (binary ? 1024 : 1000) ** power
}

const toPod = ({ metadata: { name, namespace, uid }, spec, status }: PodObject): Pod => ({
  name,
  namespace,
  uid,
  ready: status?.conditions?.some((condition) => condition.type === 'Ready' && condition.status === 'True') ?? false,
  containers: spec.containers.map(({ name, resources }) => ({
    name,
    cores: quantity(resources?.limits?.cpu),
    memory: quantity(resources?.limits?.memory),
  })),
})

/** The cluster that a target names, with no pods picked. Only the kubeconfig is read: nothing is contacted. */
export async function openCluster(
  wanted: NonNullable<Target['kubernetes']>,
  host: Host,
  { env, cwd }: { env: Variables; cwd: string },
): Promise<ClusterSite> {
  // Spelt out, so that a later sweep talks to the same cluster.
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
      const list = await host.read(
        kubectl('get', 'pods', `--namespace=${within}`, `--selector=${selector}`, '--output=json'),
      )
      const { items } = JSON.parse(list) as { items: PodObject[] }
      const live = items.filter(
        (pod) => !pod.metadata.deletionTimestamp && !/Succeeded|Failed/.test(pod.status?.phase ?? ''),
      )
      return live.map(toPod)
    },
    async may(verbs, resource, within) {
      for (const verb of verbs) {
        const output = await host.exec(kubectl('auth', 'can-i', verb, resource, `--namespace=${within}`))
        if (output.status === 0) continue
        if (!output.stdout.startsWith('no')) throw failure('kubectl failed', 'kubectl', output)
        const message = `Forbidden: the user of ${context} may not ${verb} ${resource} in the namespace ${within}.`
        throw new ChaosError(message, 'Grant it the Role in docs/kubernetes.md.')
      }
    },
  }
}
