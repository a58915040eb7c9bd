import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { isHostedRunner, type Variables } from '../model/environment.js'
import type { Policy } from '../model/policy.js'

export interface MetadataService {
  cloud: 'aws' | 'gcp' | 'azure'
  label: string
  /** The URL that the cloud's well-known paths are added to. */
  root: string
  timeout: number
}

const LINK_LOCAL = 'http://169.254.169.254'
const STOCK = /^http:\/\/(169\.254\.169\.254|metadata\.google\.internal\.?)(:80)?$/i

const CLOUDS = [
  {
    cloud: 'aws',
    label: 'AWS',
    dmi: ['sys_vendor', 'Amazon EC2'],
    stock: LINK_LOCAL,
    variable: 'AWS_EC2_METADATA_SERVICE_ENDPOINT',
  },
  {
    cloud: 'gcp',
    label: 'GCP',
    dmi: ['product_name', 'Google Compute Engine'],
    stock: 'http://metadata.google.internal',
    variable: 'GCE_METADATA_HOST',
  },
  {
    cloud: 'azure',
    label: 'Azure',
    dmi: ['chassis_asset_tag', '7783-7084-3265-9085-8269-3286-77'],
    stock: LINK_LOCAL,
    variable: undefined,
  },
] as const

function readDmi(folder: string, file: string): string | undefined {
  try {
    return readFileSync(join(folder, file), 'utf8').trim()
  } catch {
    return undefined
  }
}

const rootOf = (endpoint: string) =>
  (endpoint.includes('://') ? endpoint : `http://${endpoint}`)
    .replace(/(?<!\/)\/(latest|computeMetadata|metadata\/instance)([/?].*)?$/, '')
    .replace(/\/+$/, '')

/**
 * The metadata services to ask. A default address is used only if the firmware says that we are on that cloud:
 * elsewhere it does not answer, or belongs to somebody else.
 */
export function metadataServices(policy: Policy, env: Variables, dmiFolder: string): MetadataService[] {
  if (isHostedRunner(env)) return []
  return CLOUDS.flatMap(({ cloud, label, dmi: [file, value], stock, variable }) => {
    if (cloud === 'aws' && env.AWS_EC2_METADATA_DISABLED?.toLowerCase() === 'true') return []
    const settings = policy.environment_detection?.cloud_providers?.[cloud]
    const changed = [settings?.metadata_url, variable && env[variable]]
      .flatMap((endpoint) => (endpoint ? rootOf(endpoint) : []))
      .find((root) => !STOCK.test(root))
    if (!changed && readDmi(dmiFolder, file) !== value) return []
    return { cloud, label, root: changed ?? stock, timeout: settings?.timeout ?? 2000 }
  })
}
