import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import * as z from 'zod'
import type { Variables } from '../model/environment.js'
import { ChaosError, codeOf, messageOf } from '../model/errors.js'
import type { Policy, ProtectedService } from '../model/policy.js'
import { matchesGlob } from '../schema/glob.js'
import { ask, bodyOf, parseAnswer, serverOf } from '../runtime/http.js'

const TIMEOUT = 10_000

const catalog = z.record(z.string(), z.array(z.string()).nullable())
const serviceList = z.object({
  items: z.array(z.object({ metadata: z.object({ name: z.string(), namespace: z.string() }) })),
})

const matchesAny = (globs: string[], name: string) => globs.some((glob) => matchesGlob(glob, name))

const unanswered = (who: string, why: string, hint: string, kind?: ChaosError['kind']) =>
  new ChaosError(`${who} could not say which services are protected (${why}).`, hint, { kind, verdict: 'blocked' })

function consulAddress(env: Variables): string {
  const address = env.CONSUL_HTTP_ADDR || '127.0.0.1:8500'
  return address.includes('://') ? address : `${env.CONSUL_HTTP_SSL === 'true' ? 'https' : 'http'}://${address}`
}

async function fromConsul(url: string, protectedTags: string[], token?: string): Promise<ProtectedService[]> {
  const who = `Consul at ${serverOf(url)}`
  try {
    const answer = await ask(url.replace(/\/*(?=\?|$)/, '/v1/catalog/services'), {
      timeout: TIMEOUT,
      headers: token ? { 'X-Consul-Token': token } : {},
    })
    const services = answer.status === 403 ? {} : parseAnswer(catalog, bodyOf(answer))
    // Consul does not flag ACL filtering to a caller without a token, or to anyone before version 1.11. But an
    // unfiltered catalog always lists the service `consul`.
    const filtered =
      answer.headers['x-consul-results-filtered-by-acls'] === 'true' ||
      (!token && answer.headers['x-consul-default-acl-policy'] === 'deny') ||
      !('consul' in services)
    if (filtered)
      throw unanswered(who, 'its ACLs hide services', 'Set CONSUL_HTTP_TOKEN to a token that can read every service.')
    return Object.entries(services).flatMap(([name, tags]) => {
      const tag = tags?.find((candidate) => matchesAny(protectedTags, candidate))
      return tag === undefined ? [] : { name, source: `Consul tag ${tag}` }
    })
  } catch (error) {
    if (error instanceof ChaosError) throw error
    const hint = 'Check that Consul is up, and service_discovery.consul.url in the policy.'
    throw unanswered(who, messageOf(error), hint, 'retryable')
  }
}

function kubectlFailure(error: unknown, who: string): ChaosError {
  if (codeOf(error) === 'ENOENT')
    return unanswered(who, 'kubectl is missing', 'Install kubectl: the policy enables service_discovery.kubernetes.')
  const { stderr, killed } = error as { stderr?: string; killed?: boolean }
  const said = (stderr?.trim().split('\n').at(-1) || messageOf(error)).replace(/:\/\/[^\s/]+@/g, '://').slice(0, 300)
  const hint = 'Check that `kubectl get services --all-namespaces` works: it needs `list` on services, cluster-wide.'
  const denied = /forbidden|unauthorized|logged in|configuration|does not exist/i.test(said)
  return unanswered(who, killed ? 'no answer in time' : said, hint, denied ? 'user_fixable' : 'retryable')
}

async function fromKubernetes(patterns: string[], env: Variables, context?: string): Promise<ProtectedService[]> {
  const args = [...(context ? [`--context=${context}`] : []), 'get', 'services', '--all-namespaces', '--output=json']
  try {
    // Not --request-timeout: with it, kubectl ignores the service account of the pod that it runs in.
    const options = { env, timeout: 2 * TIMEOUT, killSignal: 'SIGKILL' as const, maxBuffer: 2 ** 28 }
    const { stdout } = await promisify(execFile)('kubectl', args, options)
    return parseAnswer(serviceList, stdout)
      .items.filter(({ metadata }) => matchesAny(patterns, metadata.namespace))
      .map(({ metadata }) => ({ name: metadata.name, source: `Kubernetes namespace ${metadata.namespace}` }))
  } catch (error) {
    throw kubectlFailure(error, context ? `Kubernetes context ${context}` : 'Kubernetes')
  }
}

/** The services that Consul and Kubernetes mark as protected. With no contexts, the current one is asked. */
export async function discoverProtected(
  policy: Policy,
  env: Variables,
  contexts: string[],
): Promise<ProtectedService[]> {
  const { consul, kubernetes } = policy.service_discovery ?? {}
  const asked: Promise<ProtectedService[]>[] = []
  if (consul?.enabled)
    asked.push(fromConsul(consul.url ?? consulAddress(env), consul.protected_service_tags ?? [], env.CONSUL_HTTP_TOKEN))
  if (kubernetes?.enabled) {
    for (const context of contexts.length > 0 ? new Set(contexts) : [undefined])
      asked.push(fromKubernetes(kubernetes.namespace_patterns ?? [], env, context))
  }
  return (await Promise.all(asked)).flat()
}
