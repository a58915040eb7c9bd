// How a guard is started: here or over ssh, as the user or as root.
import type { Command } from '../model/command.js'
import { forScripts, type Variables } from '../model/environment.js'
import { parseSshAddress } from '../model/target.js'
import { exportsOf, quote, words } from '../runtime/shell.js'
import { BOOTSTRAP, Guard } from './guard.js'

// No prompts, no unchecked host keys, and a dead link is noticed at about the time that the guard notices it.
const SSH_OPTIONS = [
  'BatchMode=yes',
  'StrictHostKeyChecking=yes',
  'ConnectTimeout=10',
  'ServerAliveInterval=2',
  'ServerAliveCountMax=4',
  'ClearAllForwardings=yes',
  'RemoteCommand=none',
]

// Only the last lines of a user's script are ever shown.
const SCRIPT_OUTPUT = 64 * 1024

export function sshCommand(address: string, options: string[] = []): string[] {
  const { user, host, port } = parseSshAddress(address)
  return ['ssh', ...options, ...(user ? ['-l', user] : []), ...(port ? ['-p', String(port)] : []), '--', host]
}

export interface Launch {
  address?: string
  as: Command['as']
  sudo: boolean
  env: Variables
  cwd: string
}

export function launchGuard({ address, as, sudo, env, cwd }: Launch): Guard {
  const guard = [...(sudo ? ['sudo', '-n'] : []), ...BOOTSTRAP]
  // A runner kills whatever carries the job's tracking id when the job ends, and an undo must outlive that.
  const inherited = { ...forScripts(env), RUNNER_TRACKING_ID: undefined }
  const asUser = as !== undefined && as !== 'root'
  const kept = as === 'script' ? SCRIPT_OUTPUT : undefined
  const plain = 'export LC_ALL=C'
  if (address !== undefined) {
    const ssh = sshCommand(address, ['-T', ...SSH_OPTIONS.flatMap((option) => ['-o', option])])
    return new Guard([...ssh, words(guard)], inherited, asUser ? '' : plain, kept)
  }
  // The user's variables go to the steps alone: the guard's own environment holds no token.
  const exports = exportsOf(inherited)
  // In any other folder, a script's relative paths would name somebody else's files.
  const enter = `cd ${quote(cwd)}${as === 'script' ? ' || exit' : ' 2>/dev/null'}`
  const prelude = asUser ? [...exports, enter] : [plain, `PATH=$PATH:${quote(env.PATH ?? '/bin')}`]
  return new Guard(guard, { PATH: env.PATH }, prelude.join('\n'), kept)
}
