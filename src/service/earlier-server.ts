// A server that finds its port taken does not always exit: it waits for a change, or takes another port. The probes
// would then measure the program that was there before. A worker, or a backend behind a running proxy, is no such case.
import { readFileSync, readlinkSync, realpathSync } from 'node:fs'
import { basename, resolve } from 'node:path'
import type { Variables } from '../model/environment.js'
import { ChaosError } from '../model/errors.js'
import type { BackgroundCommand } from '../model/experiment.js'
import type { ProcessHistory } from '../model/history.js'
import type { ExecContext } from '../model/probe.js'
import { ancestorsOf, MARK_VARIABLE } from '../runtime/descendants.js'
import { allProcesses, listenersOn, socketsBeside, unlessGone, type LocalProcess } from '../runtime/sockets.js'
import { formatEndpoint, type Endpoint } from '../schema/fields.js'

const TAKEN = /EADDRINUSE|(already|is) in use|already running on port/i
const SET_BY_THE_SHELL = new RegExp(`^(_|PWD|OLDPWD|SHLVL|${MARK_VARIABLE})=`)

const invocationOf = ({ pid }: LocalProcess) =>
  unlessGone(() => {
    const read = (name: string) => readFileSync(`/proc/${pid}/${name}`, 'utf8')
    return { cwd: readlinkSync(`/proc/${pid}/cwd`), line: read('cmdline'), variables: read('environ').split('\0') }
  })

interface Step {
  cwd: string
  words: string[]
}

/** The programs that a command runs, as in `cd api && npm run build && npm start`. A variable may change all after it. */
function stepsOf(command: string, folder: string): Step[] {
  const steps: Step[] = []
  let cwd = realpathSync(folder)
  for (const part of command.split(/[;&\n]/)) {
    const words = part.replace(/^\s*exec |\s\d?>.*|\|.*/g, '').match(/\S+/g) ?? []
    const [program = '', argument = ''] = words
    if (/^(export|source|\.|\w+=.*)$/.test(program)) break
    if (program === 'cd') cwd = resolve(cwd, argument)
    else if (program) steps.push({ cwd, words })
  }
  return steps
}

/** Whether it was started by those very words in that folder, perhaps through an interpreter. */
function runsStep(process: LocalProcess, { cwd, words }: Step): boolean {
  const found = invocationOf(process)
  if (found?.cwd !== cwd) return false
  const spelt = ([program = '', ...rest]: string[]) => [basename(program), ...rest].join(' ')
  const own = found.line.match(/[^\s\0]+/g) ?? []
  return [own, own.slice(1)].map(spelt).includes(spelt(words))
}

/** The same words in the same folder, with the variables that the command sets: ROLE=worker makes another program. */
function isSameProgram(started: LocalProcess, earlier: LocalProcess, env: Variables): boolean {
  const [own, other] = [invocationOf(started), invocationOf(earlier)]
  if (!own || own.line !== other?.line || own.cwd !== other.cwd) return false
  const inherited = Object.entries(env).map(([name, value]) => `${name}=${value}`)
  return own.variables.every(
    (pair) => inherited.includes(pair) || other.variables.includes(pair) || SET_BY_THE_SHELL.test(pair),
  )
}

/** A line that says that a port is taken. One that names only other ports, such as a debugger's, is not about ours. */
function complaintIn(output: string, port: number): string | undefined {
  return output.split('\n').find((line) => {
    const [at] = TAKEN.exec(line) ?? []
    if (at === undefined) return false
    const ports = [...line.matchAll(/(?:port:? |(?:\.\d+|localhost|[\]:*]|\s):)(\d{2,5})\b/gi)].map(([, one]) =>
      Number(one),
    )
    return ports.length > 0 ? ports.includes(port) : /address|EADDRINUSE|port/i.test(line)
  })
}

const SAME_PROGRAM = 'which is the same program'

function refusal(address: Endpoint, [holder]: LocalProcess[], name: string, why: string): ChaosError {
  const who = holder ? `${holder.name} (pid ${holder.pid})` : 'Another program'
  return new ChaosError(
    `${who} was listening at ${formatEndpoint(address)} already, so the probes measure that and not ${name}, ${why}.`,
    'Stop that program, or give the service another port. To test the one that runs, leave the start command out.',
    { verdict: 'inconclusive', excusesFailures: true },
  )
}

/** For a service in a sandbox, which gets the port there and so does not notice. */
export async function portTaken(address: Endpoint, background: BackgroundCommand[]): Promise<ChaosError> {
  const holders = listenersOn([address.port], await socketsBeside('self'))
  return refusal(address, holders, background.map(({ name }) => name).join(' and '), 'which wants the same port')
}

/**
 * To be called before the relays go in, with the addresses at which something listens: a server that one of the start
 * commands has started before is refused at once, and so keeps its connections. It gives a check of the running
 * commands, which throws once one of them shows that it was meant to serve there.
 */
export async function watchEarlierServer(
  taken: Endpoint[],
  background: BackgroundCommand[],
  { env, cwd }: ExecContext,
) {
  const before = await socketsBeside('self')
  const running = allProcesses()
  const servers = taken.map((address) => ({ address, holders: listenersOn([address.port], before, running) }))
  for (const { address, holders } of servers) {
    const family = holders.flatMap((holder) => [holder, ...ancestorsOf(holder, running)])
    const isRunning = (step: Step) => family.some((one) => runsStep(one, step))
    const twin = background.find(({ run }) => stepsOf(run, cwd).some(isRunning))
    if (twin) throw refusal(address, holders, twin.name, SAME_PROGRAM)
  }
  return (commands: ProcessHistory[]): void => {
    const all = allProcesses()
    for (const { address, holders } of servers) {
      for (const { id, name, output } of commands) {
        const started = all.filter(({ session }) => session === Number(id))
        const complaint = complaintIn(output, address.port)
        const isTwin = started.some((one) => holders.some((holder) => isSameProgram(one, holder, env)))
        if (complaint !== undefined)
          throw refusal(address, holders, name, `which said "${complaint.trim().slice(0, 200)}"`)
        if (isTwin) throw refusal(address, holders, name, SAME_PROGRAM)
      }
    }
  }
}
