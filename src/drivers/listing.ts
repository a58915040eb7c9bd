import type { Command } from '../model/command.js'
import { inNetwork, type NetworkSite } from '../model/target.js'
import { quote, sh, words } from '../runtime/shell.js'

/**
 * Succeeds if no line that `argv` prints in the site's network matches `pattern`. A listing that fails proves
 * nothing, unless the container has gone and taken its network along.
 */
export function absentFromListing(site: NetworkSite, argv: string[], pattern: string): Command {
  const exited = site.kind === 'container' ? `[ -e /proc/${site.pid}/ns/net ] || exit 0; ` : ''
  const list = words(inNetwork(site, { argv }).argv)
  return sh(`${exited}listing=$(${list}) && ! echo "$listing" | grep -q ${quote(pattern)}`, 'root')
}
