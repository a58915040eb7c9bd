// What the process faults have in common: finding one process, and never the wrong one.
import { posix } from 'node:path'
import type { Command } from '../../../model/command.js'
import { ChaosError } from '../../../model/errors.js'
import type { Demand, FaultPlan, PlanContext } from '../../../model/fault.js'
import type { MachineSite, SiteKind } from '../../../model/target.js'
import { listening, pidsIn, processTable, type Process } from '../../../runtime/processes.js'
import { sh } from '../../../runtime/shell.js'
import { integer, line, oneOf, port } from '../../../schema/fields.js'
import type { Mistake, Params } from '../../define.js'
import { filePath, pathFromHost, pathMistakes } from '../../host/shared/path.js'

export const processShape = {
  pid: integer(2, 2 ** 22)
    .optional()
    .describe('The process id'),
  pid_file: filePath.optional().describe('A file that holds it'),
  port: port.optional().describe('A TCP port that it listens on'),
  process: line.optional().describe('Its exact name'),
}

type Choice = Params<typeof processShape> & { command?: string }

const SIGNALS = ['KILL', 'TERM', 'INT', 'QUIT', 'HUP', 'ABRT', 'SEGV', 'USR1', 'USR2']

export const signal = oneOf(SIGNALS.flatMap((name) => [`SIG${name}`, name]))
  .prefault('SIGKILL')
  .transform((name) => name.replace(/^SIG/, ''))
  .describe('SIGKILL, SIGTERM or another signal that ends a process')

const chosen = (choice: Choice) =>
  [...Object.keys(processShape), 'command'].flatMap((key) =>
    Object.entries(choice).filter(([name, value]) => name === key && value !== undefined),
  )

export const describeChoice = (choice: Choice) => chosen(choice).flat().join(' ')

/** The policy checks a process's name against its protected services, as it does a container's. */
export const choiceDemand = ({ process }: Choice): Demand => (process === undefined ? {} : { services: [process] })

export const choiceMistakes = (choice: Choice, kind: SiteKind, keys = 'port and process'): Mistake[] =>
  chosen(choice).length === 1
    ? pathMistakes('pid_file', choice.pid_file, kind)
    : [[[], `needs exactly one of pid, pid_file, ${keys}.`]]

async function pidInFile(site: MachineSite, file: string, as: Command['as']): Promise<number> {
  const path = await pathFromHost(site, file)
  const { stdout } = await site.host.exec({ argv: ['head', '-c', '20', path], as })
  return parseInt(stdout)
}

async function candidates(site: MachineSite, choice: Choice, all: Process[], as: Command['as']): Promise<number[]> {
  if (choice.port) return listening(site, choice.port, as)
  const { process: name, pid_file: file } = choice
  if (name !== undefined) {
    // The kernel keeps 15 characters of a name, so a longer one is checked against the command line.
    const alike = all.filter((process) => process.name === name.slice(0, 15)).map((process) => process.pid)
    if (name.length <= 15) return alike
    const lines = await Promise.all(alike.map((pid) => site.host.exec({ argv: ['cat', `/proc/${pid}/cmdline`], as })))
    return alike.filter((_, index) => lines[index]?.stdout.split('\0', 2).some((word) => posix.basename(word) === name))
  }
  const pid = file ? await pidInFile(site, file, as) : choice.pid
  if (!pid) return []
  if (site.kind !== 'container') return [pid]
  return pidsIn((await site.host.exec(sh(`grep -sE '^NSpid:.*[[:space:]]${pid}$' /proc/[0-9]*/status`, as))).stdout)
}

/** `family` is the one matching process, or a parent with its workers. `lineage` adds their ancestors' pids. */
async function findFamily(
  { site, pidsOf }: PlanContext<MachineSite>,
  choice: Choice,
): Promise<{ family: Process[]; lineage: number[] }> {
  const as = site.kind === 'container' ? 'root' : undefined
  const { all, ancestors, shell, guardSession } = await processTable(site, as)
  const pids = choice.command === undefined ? await candidates(site, choice, all, as) : pidsOf(choice.command)
  const inside =
    site.kind === 'container' && pidsIn((await site.host.exec(sh(`grep -s ${site.id} /proc/[0-9]*/cgroup`, as))).stdout)
  const matches = all.filter(
    ({ pid, session }) => pids.includes(pid) && session !== guardSession && (!inside || inside.includes(pid)),
  )
  const asked = `${describeChoice(choice)} on ${site.label}`
  if (matches.length === 0)
    throw new ChaosError(`No process matches ${asked}.`, 'Check that it is running, and how it is named.')

  const untouchable = [1, ...ancestors(shell), ...(site.kind === 'container' ? [site.pid] : [])]
  const family = matches.filter(({ pid }) => !untouchable.includes(pid))
  // Locally, a name such as `node` matches us as well as the service, so untouchable matches are just dropped. In a
  // container or over ssh the user meant the untouchable one, and the rest are its workers or other logins, so refuse.
  const meansUntouchable = site.kind === 'container' || (site.kind === 'ssh' && choice.process !== undefined)
  if (family.length === 0 || (meansUntouchable && family.length < matches.length)) {
    const hint = site.kind === 'container' ? 'Use container_pause or container_kill.' : 'Choose another process.'
    throw new ChaosError(`${asked} is pid 1 or an ancestor of chaos-action, which are never signalled.`, hint)
  }
  if (choice.port && family.some(({ name }) => name === 'docker-proxy')) {
    const hint = 'Name the container in target.container.'
    throw new ChaosError(`${asked} is published by Docker, so its listener is Docker's proxy.`, hint)
  }
  const heads = family.filter(
    ({ pid }) => !ancestors(pid).some((ancestor) => family.some((one) => one.pid === ancestor)),
  )
  // The session's leader counts too, since a process whose parent has exited keeps its session.
  const lineage = family.flatMap(({ pid, session }) => [pid, session, ...ancestors(pid)])
  if (heads.length === 1 || choice.command !== undefined) return { family, lineage }
  const message = `${asked} is ambiguous: it matches the pids ${heads.map(({ pid }) => pid).join(', ')}.`
  throw new ChaosError(message, 'Choose one with `pid`, `pid_file` or `port`.')
}

export interface Found {
  label: string
  as: Command['as']
  family: { pid: number; born: string }[]
  /** One shell test per process: its pid has not been reused, and its state matches the pattern. */
  inState: (pattern: string) => string[]
  /** Shell that sends the signal to each process whose pid has not been reused. */
  send: (name: string) => string
  victims: FaultPlan['victims']
}

function victimsOn(site: MachineSite, lineage: number[]): string[] {
  if (site.kind === 'container') return [site.id]
  return site.kind === 'local' ? lineage.map(String) : []
}

export async function withProcess(
  choice: Choice,
  on: PlanContext<MachineSite>,
  plan: (found: Found) => Omit<FaultPlan, 'mechanism'>,
): Promise<FaultPlan> {
  const { site, early } = on
  if (early && site.kind === 'local') return { mechanism: 'signal', steps: [], deferred: true }
  const { family, lineage } = await findFamily(on, choice)
  const pids = family.map(({ pid }) => pid)
  const ours =
    site.kind !== 'container' &&
    (await site.host.exec(sh(pids.map((pid) => `kill -0 ${pid}`).join(' && ')))).status === 0
  const as = ours ? undefined : 'root'
  await site.host.need(['grep'], as)
  const inState = (pattern: string) =>
    family.map(({ pid, born }) => `grep -qsE '\\) ${pattern}( [^ ]+){18} ${born} ' /proc/${pid}/stat`)
  const send = (name: string) =>
    inState('.')
      .map((same, index) => `if ${same}; then kill -${name} ${pids[index]}; fi`)
      .join('\n')
  const label = `${family[0]?.name} (pid ${pids.join(', ')})`
  const victims = victimsOn(site, lineage)
  return { mechanism: 'signal', demand: { aim: { pids } }, ...plan({ label, as, family, inState, send, victims }) }
}
