// The pods behind a port of this machine that `kubectl port-forward` serves.
import { readFile } from 'node:fs/promises'
import { isIP } from 'node:net'
import { parseArgs } from 'node:util'
import * as z from 'zod'
import type { ClusterSite, Pod } from '../model/target.js'
import { listenersOn, socketsBeside } from '../runtime/sockets.js'
import { isThisMachine } from '../runtime/this-machine.js'
import type { Endpoint } from '../schema/fields.js'

export interface PortForward {
  /** As it was given, such as svc/shop or the name of a pod. */
  resource: string
  context?: string
  namespace?: string
}

const TEXT = { type: 'string' } as const
// The flags whose value may be the next word, which must not pass for the resource.
const OTHER_FLAGS = 'address as as-group cluster kubeconfig pod-running-timeout request-timeout token user'.split(' ')
const FLAGS = {
  ...Object.fromEntries(OTHER_FLAGS.map((name) => [name, TEXT])),
  context: TEXT,
  namespace: { ...TEXT, short: 'n' },
  server: { ...TEXT, short: 's' },
  v: { ...TEXT, short: 'v' },
}

export function parsePortForward(args: string[]): PortForward | undefined {
  const { values, positionals } = parseArgs({ args, options: FLAGS, strict: false })
  const resource = positionals.find((_, index) => positionals[index - 1] === 'port-forward')
  // kubectl also reads -n=shop.
  const textOf = (value: unknown) => (typeof value === 'string' ? value.replace(/^=/, '') : undefined)
  return resource ? { resource, context: textOf(values.context), namespace: textOf(values.namespace) } : undefined
}

export async function portForwardAt({ host, port }: Endpoint): Promise<PortForward | undefined> {
  if (!isThisMachine(host)) return undefined
  const sockets = await socketsBeside('self')
  const reached = sockets.filter(({ local }) => !isIP(host) || ['0.0.0.0', '::', host].includes(local.host))
  const [listener] = listenersOn([port], reached)
  const commandLine = listener && (await readFile(`/proc/${listener.pid}/cmdline`, 'utf8').catch(() => ''))
  return commandLine ? parsePortForward(commandLine.split('\0')) : undefined
}

const labels = z.record(z.string(), z.string())
const resourceSchema = z.object({
  // A Service has labels, and a workload has them under matchLabels.
  spec: z.object({
    selector: z
      .union([labels, z.object({ matchLabels: labels.optional() }).transform((one) => one.matchLabels)])
      .optional(),
  }),
})

/**
 * Every pod that the forward may lead to, since kubectl does not say which one it picked. `cluster` has the forward's
 * context and namespace.
 */
export async function podsBehind({ resource }: PortForward, cluster: ClusterSite): Promise<Pod[]> {
  const { namespace, host } = cluster
  const [, pod] = /^(?:(?:po|pods?)\/)?([^/]+)$/.exec(resource) ?? []
  if (pod) return (await cluster.find(namespace)).filter(({ name }) => name === pod)
  const found = await host.read(cluster.kubectl('get', '--namespace', namespace, '--output=json', '--', resource))
  const wanted = Object.entries(resourceSchema.parse(JSON.parse(found)).spec.selector ?? {})
  return wanted.length > 0 ? cluster.find(namespace, wanted.map((label) => label.join('=')).join()) : []
}
