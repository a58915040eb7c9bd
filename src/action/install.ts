import { info } from '@actions/core'
import { getExecOutput } from '@actions/exec'
import { ChaosError, messageOf } from '../model/errors.js'
import { lastLines } from '../runtime/shell.js'

/** Resolves with what went wrong, if anything did. */
function aptGet(...args: string[]): Promise<string | undefined> {
  const command = ['env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq', '-o', 'DPkg::Lock::Timeout=60', ...args]
  const [program = '', ...rest] = process.getuid?.() === 0 ? command : ['sudo', '-n', ...command]
  return getExecOutput(program, rest, { silent: true, ignoreReturnCode: true }).then(
    ({ exitCode, stderr }) => (exitCode === 0 ? undefined : lastLines(stderr) || `exit status ${exitCode}`),
    messageOf,
  )
}

export async function installPackages(packages: string[]): Promise<void> {
  info(`  installing ${packages.join(' ')}`)
  const install = () => aptGet('install', '-y', '--no-install-recommends', ...packages)
  // The runner's package lists are usually recent enough, and updating them takes longer than the install.
  if ((await install()) === undefined) return
  await aptGet('update')
  const failure = await install()
  if (failure === undefined) return
  const hint = 'Install it in an earlier step, and set `install-tools: false`.'
  throw new ChaosError(`Could not install ${packages.join(' and ')}: ${failure}`, hint, { kind: 'retryable' })
}
