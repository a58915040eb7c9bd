// The exits, restarts and logs of the containers of `compose`, and of target containers with the rest of their projects.
import type { Variables } from '../model/environment.js'
import type { Exit, ProcessHistory } from '../model/history.js'
import type { ExecContext } from '../model/probe.js'
import type { ContainerSite } from '../model/target.js'
import { Clock } from '../runtime/clock.js'
import { lastWords } from '../runtime/output.js'
import { words } from '../runtime/shell.js'
import type { Followed } from './background.js'

const FORMAT = '{{.Actor.ID}} {{.Action}} {{.TimeNano}} {{index .Actor.Attributes "exitCode"}}'
const FINISHED = '--format={{.State.FinishedAt}}'
const MOST_LINES = 10_000
const MOST_EXPLAINED = 3
const LAST_WORDS = 3000

const seconds = (epoch: number) => (epoch / 1000).toFixed(3)

type Member = Pick<ProcessHistory, 'id' | 'name' | 'bystander'>

export interface Members {
  /** One that `mayFinish` may be a job, so its exit with 0 is not the end of a part of the service. */
  members: (Member & { variables: Variables; mayFinish?: boolean })[]
  docker: ContainerSite['docker']
}

export function followContainers(followed: Members, { launch, keepSecretsOf }: ExecContext, clock: Clock): Followed {
  if (followed.members.length === 0)
    return { processes: [], hasEnded: () => false, collect: () => Promise.resolve([]), stop: () => Promise.resolve() }
  for (const member of followed.members) keepSecretsOf(member)
  const members = new Map(followed.members.map((member) => [member.id, member]))
  const docker = (...args: string[]) => launch(words(followed.docker(...args).argv))
  const began = Date.now()
  // Streamed, since the daemon remembers only its last few hundred events.
  const filters = [...[...members.keys()].map((id) => `container=${id}`), 'event=die', 'event=start']
  const events = docker(
    'events',
    `--since=${seconds(began)}`,
    `--format=${FORMAT}`,
    ...filters.map((filter) => `--filter=${filter}`),
  )

  async function ask(id: string, patience: number, ...args: string[]): Promise<string> {
    const script = docker(...args, id)
    const status = await clock.atMost(patience, script.exited)
    await script.stop(0)
    return status === 0 ? script.log() : ''
  }

  const eventsOf = (id: string) =>
    [...events.log().matchAll(new RegExp(`^${id} (die|start) (\\d+) ?(\\d*)`, 'gm'))].map(
      ([, action, nanoseconds, code]) => ({ action, epoch: Number(nanoseconds) / 1e6, code: Number(code) }),
    )
  const timeOf = (epoch: number) => epoch + clock.now() - Date.now()

  async function historyOf({ id, name, bystander }: Member, patience: number): Promise<ProcessHistory> {
    const own = eventsOf(id)
    const deaths = own.filter(({ action }) => action === 'die')
    const output = ask(id, patience, 'logs', `--since=${seconds(began)}`, `--tail=${MOST_LINES}`)
    // Docker tells of an exit when it has cleaned up, which takes seconds on a busy disk. It keeps the true time of the last.
    const finished = deaths.length > 0 ? Date.parse(await ask(id, patience, 'inspect', FINISHED)) : NaN
    const last = deaths.findIndex(({ epoch }) => epoch >= finished)
    const exits = deaths.map(async ({ epoch, code }, index): Promise<Exit> => {
      const since = (index === last ? finished : epoch) - LAST_WORDS
      const range = [`--since=${seconds(since)}`, `--until=${seconds(epoch)}`]
      const logs = () => ask(id, patience, 'logs', ...range)
      // A busy daemon may give nothing just after an exit.
      const said = index < MOST_EXPLAINED ? (await logs()) || (await logs()) : ''
      return { time: timeOf(epoch), code, ...lastWords(said) }
    })
    const restarts = own.filter(({ action }) => action === 'start').map(({ epoch }) => timeOf(epoch))
    return { name, bystander, kind: 'container', id, exits: await Promise.all(exits), restarts, output: await output }
  }

  return {
    processes: [],
    hasEnded: (since) =>
      [...members.values()].some(({ id, mayFinish }) =>
        eventsOf(id).some(
          ({ action, epoch, code }) => action === 'die' && timeOf(epoch) >= since && !(mayFinish && code === 0),
        ),
      ),
    collect: (patience) => Promise.all([...members.values()].map((member) => historyOf(member, patience))),
    stop: () => events.stop(0),
  }
}
