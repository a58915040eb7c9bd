// The one rule for which requests go through an HTTP proxy.
import type { Variables } from '../model/environment.js'
import { invalid } from '../model/errors.js'
import { contains, familyOf } from '../model/network.js'
import { isThisMachine } from './this-machine.js'

export const portOf = (url: URL) => Number(url.port) || (url.protocol === 'https:' ? 443 : 80)
export const hostOf = (url: URL) => url.hostname.replace(/^\[|\]$/g, '')

/** An entry is `*`, an address, a block, or a name that also stands for those under it. Any may have a port. */
function exempts(entry: string, url: URL): boolean {
  const host = hostOf(url)
  if (familyOf(entry)) return contains(entry, host)
  const [, name = '', port] = /^\[?(.*?)\]?(?::(\d+))?$/.exec(entry) ?? []
  if (port && Number(port) !== portOf(url)) return false
  return name === '*' || `.${host}`.endsWith(`.${name.replace(/^\*?\.?/, '')}`)
}

/** `http_proxy` or `https_proxy`, unless the host is this machine or `no_proxy` lists it. */
export function proxyFor(url: URL, env: Variables): URL | undefined {
  const read = (name: string) => env[name] || env[name.toUpperCase()] || undefined
  const variable = `${url.protocol.slice(0, -1)}_proxy`
  const given = read(variable)?.trim()
  const exempt =
    read('no_proxy')
      ?.toLowerCase()
      .match(/[^\s,]+/g) ?? []
  if (!given || isThisMachine(hostOf(url)) || exempt.some((entry) => exempts(entry, url))) return undefined
  const proxy = given.includes('://') ? given : `http://${given}`
  if (/^https?:/i.test(proxy) && URL.canParse(proxy)) return new URL(proxy)
  throw invalid(`${variable} is not the URL of an HTTP proxy.`, `Correct it, or list ${hostOf(url)} in no_proxy.`)
}
