// A server that finds its port taken does not always exit: it waits for a change, or takes another port. The probes
// would then measure the program that was there before. A worker, or a backend behind a running proxy, is no such case.
import { readFileSync, readlinkSync } from 'node:fs'
import type { Variables } from '../model/environment.js'
import { ChaosError } from '../model/errors.js'
import type { ProcessHistory } from '../model/history.js'
import { MARK_VARIABLE } from '../runtime/descendants.js'
import { allProcesses, listenersOn, socketsBeside, type LocalProcess } from '../runtime/sockets.js'
import { formatEndpoint, type Endpoint } from '../schema/fields.js'

const TAKEN = /EADDRINUSE|(already|is) in use|already running on port/i
const SET_BY_THE_SHELL = new RegExp(`^(_|PWD|OLDPWD|SHLVL|${MARK_VARIABLE})=`)

function invocationOf({ pid }: LocalProcess) {
  try {
    const read = (name: string) => readFileSync(`/proc/${pid}/${name}`, 'utf8')
    return { line: `${readlinkSync(`/proc/${pid}/cwd`)} ${read('cmdline')}`, variables: read('environ').split('\0') }
  } catch {
    return undefined
  }
}

/** The same words in the same folder, with the variables that the command sets: ROLE=worker makes another program. */
function isSameProgram(started: LocalProcess, earlier: LocalProcess, env: Variables): boolean {
  const [own, other] = [invocationOf(started), invocationOf(earlier)]
  if (!own || own.line !== other?.line) return false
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

/**
 * To be called before the start commands run, with the addresses at which something listens. It gives a check of the
 * commands, which throws once one of them shows that it was meant to serve there.
 */
export async function watchEarlierServer(taken: Endpoint[], env: Variables) {
  const before = await socketsBeside('self')
  const servers = taken.map((address) => ({ address, holders: listenersOn([address.port], before) }))
  return (commands: ProcessHistory[]): void => {
    const all = allProcesses()
    for (const { address, holders } of servers) {
      for (const { id, name, output } of commands) {
        const started = all.filter(({ session }) => session === Number(id))
        const complaint = complaintIn(output, address.port)
        const isTwin = started.some((one) => holders.some((holder) => isSameProgram(one, holder, env)))
        if (complaint === undefined && !isTwin) continue
        const [holder] = holders
        const who = holder ? `${holder.name} (pid ${holder.pid})` : 'Another program'
        const why =
          complaint === undefined ? 'which is the same program' : `which said "${complaint.trim().slice(0, 200)}"`
        throw new ChaosError(
          `${who} was listening at ${formatEndpoint(address)} already, so the probes measure that and not ${name}, ${why}.`,
          'Stop that program, or give the service another port. To test the one that runs, leave the start command out.',
          { verdict: 'inconclusive' },
        )
      }
    }
  }
}
