// Whether a scan starts its service in a sandbox.
import type { Host } from '../../model/command.js'
import type { Variables } from '../../model/environment.js'
import type { Experiment } from '../../model/experiment.js'
import { findPrivileges } from '../../sandbox/privileges.js'
import { Sandbox } from '../../sandbox/sandbox.js'

const USES_SUDO = /(^|[\s;&|(])sudo\s/

/** A sandbox that is not open yet, or why there is none. Undefined if the scan starts no command. */
export async function chooseSandbox(
  { scan, background }: Experiment,
  host: Host,
  env: Variables,
): Promise<Sandbox | { why: string } | undefined> {
  if (!scan || background.length === 0) return undefined
  if (!scan.sandbox) return { why: 'it was switched off' }
  let privileges = await findPrivileges(env)
  if ('why' in privileges && privileges.why.endsWith('is not installed')) {
    // This installs them where that is allowed, as on a hosted runner.
    await host.need(['nft', 'ip', 'ss'], 'root').catch(() => undefined)
    privileges = await findPrivileges(env)
  }
  if ('why' in privileges) return privileges
  if (privileges.name === 'user_namespace' && background.some(({ run }) => USES_SUDO.test(run)))
    return { why: 'a start command uses sudo, which does not work in a user namespace' }
  return new Sandbox(privileges)
}
