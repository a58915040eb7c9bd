import * as z from 'zod'
import { BadValue, integer, isRecord, keys, line, list, matching, oneOf, textAs } from '../schema/fields.js'
import type { Command, Host } from './command.js'
import type { Variables } from './environment.js'

export interface SshAddress {
  user?: string
  host: string
  port?: number
}

export function parseSshAddress(value: string): SshAddress {
  // No part may start with a dash or hold what a shell reads: ssh puts them into ProxyCommand and Match exec.
  const match = /^(?:(\w[\w.@-]*)@)?(?:(\w[\w.-]*)|\[([\da-f:.]+)\])(?::(\d{1,5}))?$/i.exec(value)
  const port = match?.[4] === undefined ? undefined : Number(match[4])
  if (!match || port === 0 || Number(port) > 65_535) {
    throw new BadValue(`"${value}" is not a host: write name, user@name, name:port or [IPv6]:port.`)
  }
  return { user: match[1], host: match[2] ?? match[3] ?? '', port }
}

const sshAddress = textAs('a host', (value) => {
  const address = value.trim()
  parseSshAddress(address)
  return address
})

export const kubernetesName = matching(
  'a Kubernetes name: up to 63 lower-case letters, digits and dashes',
  /^[a-z\d]([a-z\d-]{0,61}[a-z\d])?$/,
)

const selectorText = matching('a label selector such as app=checkout', /^[\w!][\w./=!,() -]*$/)

/** A label selector, as kubectl writes it or as a map of labels. */
export const selector = z
  .preprocess(
    (value) =>
      isRecord(value)
        ? Object.entries(value)
            .map(([label, text]) => `${label}=${String(text)}`)
            .join(',')
        : value,
    selectorText,
  )
  .meta({ type: ['string', 'object'] })

export const MODES = ['one', 'all', 'fixed', 'fixed-percent', 'random-max-percent'] as const

export const targetSchema = keys({
  environment: line.optional().describe('The environment that the experiment claims to run in'),
  service: line.optional().describe('The service under test, for protected_services and the default pod selector'),
  hosts: list(sshAddress, { min: 1, max: 50 }).optional().describe('Machines reached by ssh'),
  container: line.optional().describe('A Docker container: its name, id, Compose service or `services:` key'),
  kubernetes: keys({
    context: line.optional(),
    namespace: kubernetesName.optional(),
    selector: selector.optional(),
    containers: list(kubernetesName, { min: 1 }).optional(),
  })
    .optional()
    .describe('Pods, by `context`, `namespace`, `selector` and `containers`'),
  mode: oneOf(MODES).optional().describe('How to pick among hosts or pods'),
  value: z
    .preprocess((value) => (typeof value === 'string' ? value.replace(/\s*%$/, '') : value), integer(1, 100_000))
    .optional()
    .describe('A count for `fixed`, 1 to 100 for the percent modes'),
})

export type Target = z.infer<typeof targetSchema>
export type Selection = Pick<Target, 'mode' | 'value'>

/** The most that a mode picks from so many; never none. */
export function mostPicked({ mode = 'all', value = 1 }: Selection, total: number): number {
  if (mode === 'all') return total
  if (mode === 'one') return 1
  return mode === 'fixed' ? Math.min(value, total) : Math.max(1, Math.floor((total * value) / 100))
}

export interface Capacity {
  /** What the target may use: a container's or cgroup's limit, else the machine's. */
  cores: number
  memory: number
  machineCores: number
  available: number
}

export interface Usage {
  /** Running totals, in the same unit: CPU time used, and CPU time that could have been. */
  busy: number
  elapsed: number
  memory: number
  oomKills: number
}

interface SiteBasics {
  label: string
  /** Two runs with a key in common would disturb each other. */
  locks: string[]
  host: Host
}

interface Machine extends SiteBasics {
  capacity(): Promise<Capacity>
  usage(): Promise<Usage>
}

/** A connection that faults must spare, by the port and both ends. */
export interface Session {
  port: number
  addresses: string[]
}

export interface HostSite extends Machine {
  kind: 'local' | 'ssh'
  /** Its own name for itself, and what ssh resolved it to. */
  names: string[]
  sessions: Session[]
  /** On this machine, where a relative path starts. */
  cwd?: string
}

export interface ContainerSite extends Machine {
  kind: 'container'
  names: string[]
  id: string
  pid: number
  startedAt: string
  autoRemove: boolean
  /** Published ports that it loses when it is started again. */
  randomPorts: number[]
  hostNetwork: boolean
  /** The cgroup folders that account for it. */
  cgroups: string[]
  /** The addresses of the containers on its networks, by each name that Docker's DNS gives them. */
  neighbours: Map<string, string[]>
  /** Itself, and the other running containers of its Compose project. */
  project: { id: string; name: string; variables: Variables }[]
  docker(...args: string[]): Command
}

export interface Pod {
  name: string
  namespace: string
  uid: string
  /** The label selector that found it. */
  selector?: string
  labels: Record<string, string>
  ready: boolean
  /** How long its containers get to end after SIGTERM. */
  grace: number
  /** `running` tells one run of the container from the next. It is absent while there is none. */
  containers: { name: string; cores?: number; memory?: number; running?: string }[]
}

export interface Service {
  name: string
  /** Its IPv4 ClusterIP. A headless Service has none. */
  address?: string
  selector: Record<string, string>
}

export interface ClusterSite extends SiteBasics {
  kind: 'kubernetes'
  context: string
  namespace: string
  containers?: string[]
  /** The pods that were picked; none for a fault that brings its own selector. */
  pods: Pod[]
  selector?: string
  kubectl(...args: string[]): Command
  /** The running pods that match, without those being deleted. */
  find(namespace: string, selector?: string): Promise<Pod[]>
  services(namespace: string): Promise<Service[]>
  /** Fails, naming the missing rule, unless RBAC allows every verb. */
  may(verbs: string[], resource: string, namespace: string): Promise<void>
}

export type MachineSite = HostSite | ContainerSite

/** One place where a fault lands. */
export type Site = MachineSite | ClusterSite
export type SiteKind = Site['kind']

export const SITE_NAMES: Record<SiteKind, string> = {
  local: 'this machine',
  container: 'container',
  ssh: 'hosts',
  kubernetes: 'kubernetes',
}

export function kindOf(target: Target): SiteKind {
  if (target.hosts) return 'ssh'
  if (target.kubernetes) return 'kubernetes'
  return target.container === undefined ? 'local' : 'container'
}

export const isOnThisMachine = (target: Target) => ['local', 'container'].includes(kindOf(target))

export const podLock = (context: string, pod: Pick<Pod, 'name' | 'namespace'>) =>
  `pod ${pod.namespace}/${pod.name} in ${context}`

/** Enough of a site to enter its network. */
export type NetworkSite = Pick<HostSite, 'kind'> | Pick<ContainerSite, 'kind' | 'pid'>

/** The command as root in the site's network namespace. */
export function inNetwork(site: NetworkSite, command: Command): Command {
  const enter = site.kind === 'container' ? ['nsenter', `--net=/proc/${site.pid}/ns/net`] : []
  return { ...command, argv: [...enter, ...command.argv], as: 'root' }
}
