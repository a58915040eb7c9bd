// The last Compose file of a copy, which keeps it away from the user's images, data, containers and networks.
import { existsSync, readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { stringify, YAMLSeq } from 'yaml'
import type { Config, Mount, Service } from './config.js'
import { GIVEN_NAME } from '../docker.js'

export interface Copying {
  /** The original project's name. `config.name` is the copy's. */
  title: string
  /** The project's configuration, read with the copy's name as the project name. */
  config: Config
  mounts: Map<string, Mount[]>
  /** The names that are in use. */
  taken: { containers: string[]; networks: string[] }
}

const tagged = (tag: string, items: unknown[]) => Object.assign(new YAMLSeq(), { tag, items })

const mapValues = <T>(record: Record<string, T>, change: (value: T, key: string) => unknown) =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value, key)]))

const shortName = (image: string) => image.replace(/^docker\.io\/(library\/)?/, '').replace(/:latest$/, '')

/** The service that builds that image, if any does. */
export function builderOf(image: string, { title, config }: Pick<Copying, 'title' | 'config'>): string | undefined {
  const builds = ([name, { build, image: builtImage = `${title}-${name}` }]: [string, Service]) =>
    build !== undefined && [builtImage, ...(build.tags ?? [])].map(shortName).includes(shortName(image))
  return Object.entries(config.services).find(builds)?.[0]
}

/** The images that its Dockerfile starts or copies from. */
function basesOf({ context = '.', dockerfile = 'Dockerfile', dockerfile_inline }: NonNullable<Service['build']>) {
  const path = resolve(context, dockerfile)
  const text = dockerfile_inline ?? (existsSync(path) ? readFileSync(path, 'utf8') : '')
  const named = (pattern: RegExp) => [...text.matchAll(pattern)].flatMap(([, name]) => name ?? [])
  const stages = named(/^\s*FROM\s.*\sAS\s+(\S+)/gim)
  return named(/(?:^\s*FROM\s+(?:--\S+\s+)*|--from=)(\S+)/gim).filter((name) => !stages.includes(name))
}

function imageOf(name: string, { build, image }: Service, copying: Copying) {
  const tagOf = (service: string) => `${copying.config.name}-${service}`.toLowerCase()
  if (!build) {
    const builder = image && builderOf(image, copying)
    return builder ? { image: tagOf(builder), pull_policy: 'never' } : {}
  }
  const bases = basesOf(build).flatMap((base): [string, string][] => {
    const builder = builderOf(base, copying)
    return builder && builder !== name ? [[base, `service:${builder}`]] : []
  })
  const changes = {
    ...(build.tags && { tags: tagged('!reset', []) }),
    ...(build.cache_to && { cache_to: tagged('!reset', []) }),
    ...(bases.length > 0 && { additional_contexts: Object.fromEntries(bases) }),
  }
  return { image: tagOf(name), pull_policy: 'build', ...(Object.keys(changes).length > 0 && { build: changes }) }
}

/** Keeps a `container_name` that is free, since scripts may use it. A taken one is prefixed, and kept as an alias. */
function namingOf(service: Service, { config, taken }: Copying) {
  const given = Object.values(config.services).map(({ container_name }) => container_name)
  const isRenamed = (name: string) => given.includes(name) && taken.containers.includes(name)
  const shared = (['network_mode', 'pid', 'ipc'] as const).flatMap((key): [string, string][] => {
    const [, other] = /^container:(.+)/.exec(service[key] ?? '') ?? []
    return other && isRenamed(other) ? [[key, `container:${config.name}-${other}`]] : []
  })
  const { container_name: name, networks } = service
  if (!name || !isRenamed(name)) return Object.fromEntries(shared)
  return {
    ...Object.fromEntries(shared),
    container_name: `${config.name}-${name}`,
    labels: { [GIVEN_NAME]: name },
    networks: networks && mapValues(networks, () => ({ aliases: [name] })),
  }
}

export function overrideOf(copying: Copying): string {
  const { config, mounts, taken } = copying
  const services = mapValues(config.services, (service, name) => {
    const serviceMounts = mounts.get(name)
    return {
      ...imageOf(name, service, copying),
      ...namingOf(service, copying),
      volumes: serviceMounts && tagged('!override', serviceMounts),
    }
  })
  const volumes = [...mounts.values()]
    .flat()
    .flatMap(({ type, source }) => (type === 'volume' && source && !(source in config.volumes) ? source : []))
    .map((key) => [key, { external: true, name: key.replace(/^external\./, '') }] as const)
  const networks = Object.entries(config.networks)
    .filter(([, { name, external }]) => !external && taken.networks.includes(name))
    .map(([key]) => [key, { name: `${config.name}_${key}` }] as const)
  const file = { services, volumes: Object.fromEntries(volumes), networks: Object.fromEntries(networks) }
  const text = stringify(file, { defaultStringType: 'QUOTE_DOUBLE', lineWidth: 0, aliasDuplicateObjects: false })
  return text.replaceAll('$', () => '$$')
}
