// How this user may make namespaces and enter them: as root, through sudo, or in a user namespace.
import { execFile } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { promisify } from 'node:util'
import type { Variables } from '../model/environment.js'
import type { Privilege } from '../model/scan.js'
import { lastLines } from '../runtime/shell.js'
import { tableOf } from './keeper/rules.js'

export interface Privileges {
  name: Privilege
  /** The start of a command that makes namespaces. */
  unshare: string[]
  /** What runs a command as this user in the namespaces that these options of nsenter name. */
  enter(init: number, options: string[]): string[]
}

const TOOLS = ['nft', 'ip', 'ss', 'nsenter', 'setpriv', 'setsid', 'mount']
const TRIAL_TIMEOUT = 10_000

export const NAMESPACES = ['--mount', '--pid', '--fork', '--kill-child', '--propagation=slave']

/** The sandbox's own tools get none of the user's variables. */
export const toolVariables = ({ PATH = '/usr/bin:/bin' }: Variables) => ({ PATH: `${PATH}:/usr/sbin:/sbin` })

const asRoot: Privileges = { name: 'root', unshare: ['unshare'], enter: (_, options) => ['nsenter', ...options] }

const inUserNamespace: Privileges = {
  name: 'user_namespace',
  unshare: ['unshare', '--user', '--map-current-user', '--keep-caps'],
  enter: (init, options) => ['nsenter', `--user=/proc/${init}/ns/user`, '--preserve-credentials', ...options],
}

/** sudo changes the limit on open files, the umask and the variables, so the command gets ours back. */
const throughSudo: Privileges = {
  name: 'sudo',
  unshare: ['sudo', '-n', 'unshare'],
  enter(_, options) {
    const own = (file: string, row: RegExp) => row.exec(readFileSync(`/proc/self/${file}`, 'latin1'))?.slice(1) ?? []
    return [
      ...['sudo', '-n', 'nsenter', ...options],
      ...['prlimit', `--nofile=${own('limits', /^Max open files +(\w+) +(\w+)/m).join(':')}`],
      ...['setpriv', `--reuid=${process.getuid?.()}`, `--regid=${process.getgid?.()}`],
      `--groups=${process.getgroups?.().join()}`,
      ...['env', '-i', 'sh', '-c', `umask ${own('status', /^Umask:\s+(\d+)/m).join()}; exec "$@"`, 'sh'],
    ]
  },
}

const TRIAL = `PATH=$PATH:$1
for tool in ${TOOLS.join(' ')}; do command -v $tool >/dev/null || { echo "$tool is not installed" >&2; exit 1; }; done
ip link set lo up && printf '%s\\n' "$2" | nft --check -f -`

/** The first that works, or why none does. Nothing on the machine is changed. */
export async function findPrivileges(env: Variables): Promise<Privileges | { why: string }> {
  if (process.platform !== 'linux') return { why: 'it needs Linux' }
  const variables = toolVariables(env)
  // Root in a user namespace could not become another user, as many servers do.
  const candidates = process.getuid?.() === 0 ? [asRoot] : [throughSudo, inUserNamespace]
  let why = ''
  for (const candidate of candidates) {
    const [program = '', ...args] = [...candidate.unshare, ...NAMESPACES, '--net', '--mount-proc']
    const script = ['sh', '-c', TRIAL, 'sh', variables.PATH, tableOf({ tcp: 1, udp4: 2, udp6: 3 })]
    try {
      await promisify(execFile)(program, [...args, ...script], { env: variables, timeout: TRIAL_TIMEOUT })
      return candidate
    } catch (error) {
      const said = (error as { stderr?: string }).stderr ?? ''
      if (!why.endsWith('is not installed')) why = lastLines(said.replace(/\n[^]*/, '')) || `${program} cannot be run`
    }
  }
  return { why }
}
