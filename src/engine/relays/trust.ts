// Makes the service's commands trust the run's certificate authority, beside what they trusted before.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { rootCertificates } from 'node:tls'
import type { Host } from '../../model/command.js'
import type { Variables } from '../../model/environment.js'
import { certificateIn } from '../../runtime/files.js'
import { sh, quote } from '../../runtime/shell.js'

const ADDS = 'NODE_EXTRA_CA_CERTS'
// These take the place of the usual store.
const REPLACE = [
  'SSL_CERT_FILE',
  'REQUESTS_CA_BUNDLE',
  'CURL_CA_BUNDLE',
  'AWS_CA_BUNDLE',
  'GRPC_DEFAULT_SSL_ROOTS_FILE_PATH',
  'DENO_CERT',
]
const STORES = ['/etc/ssl/certs/ca-certificates.crt', '/etc/pki/tls/certs/ca-bundle.crt', '/etc/ssl/cert.pem']

interface Place {
  cwd: string
  env: Variables
}

function named(name: string, { cwd, env }: Place): string | undefined {
  const file = env[name] && resolve(cwd, env[name])
  return file && existsSync(file) ? readFileSync(file, 'utf8') : undefined
}

function usualStore(): string {
  const store = STORES.find((file) => existsSync(file))
  return store ? readFileSync(store, 'utf8') : rootCertificates.join('\n')
}

/** What a dependency is verified against: its `ca`, or else all that the service may trust. */
export const authoritiesFor = (ca: string | undefined, place: Place): string[] =>
  ca === undefined
    ? [...rootCertificates, usualStore(), ...[ADDS, ...REPLACE].flatMap((name) => named(name, place) ?? [])]
    : [certificateIn(ca, place.cwd)]

/** Gives the variables, and the way to remove their files. Those hold certificates only, and no key. */
export async function trustIn(
  authority: string,
  host: Host,
  place: Place,
  { tag, lifetime }: { tag: string; lifetime: number },
) {
  const folder = join(tmpdir(), `chaos-action-${tag}`)
  let remove = () => Promise.resolve(rmSync(folder, { recursive: true, force: true }))
  if (process.platform === 'win32') mkdirSync(folder)
  else {
    const change = {
      what: "the run's certificates",
      run: [{ argv: ['mkdir', '-m', '755', folder] }],
      undo: [{ argv: ['rm', '-rf', folder] }],
      gone: sh(`[ ! -e ${quote(folder)} ]`),
    }
    remove = await host.hold(change, lifetime)
  }
  const usual = named('SSL_CERT_FILE', place) ?? usualStore()
  const variables: Variables = {}
  for (const name of [ADDS, ...REPLACE]) {
    variables[name] = join(folder, `${name}.pem`)
    writeFileSync(variables[name], `${named(name, place) ?? (name === ADDS ? '' : usual)}\n${authority}\n`)
  }
  return { variables, remove }
}
