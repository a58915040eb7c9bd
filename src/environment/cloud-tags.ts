import * as z from 'zod'
import { ChaosError, messageOf } from '../model/errors.js'
import type { MetadataService } from './clouds.js'
import { ask, bodyOf, parseAnswer, serverOf } from '../runtime/http.js'

type Tag = [key: string, value: string]
type Wanted = (key: string) => boolean
type Get = (path: string, headers: Record<string, string>, method?: 'PUT') => ReturnType<typeof ask>

/** AWS and GCP list the keys, one a line, and give each value at its own path. Other values may be secrets. */
function readListed(keys: string, wanted: Wanted, read: (key: string) => ReturnType<Get>): Promise<Tag[]> {
  const readTag = async (key: string): Promise<Tag> => [key, bodyOf(await read(encodeURIComponent(key))).trim()]
  return Promise.all(keys.split(/\r?\n/).filter(wanted).map(readTag))
}

const READERS: Record<MetadataService['cloud'], (get: Get, wanted: Wanted) => Promise<Tag[]>> = {
  async aws(get, wanted) {
    const token = bodyOf(await get('/latest/api/token', { 'X-aws-ec2-metadata-token-ttl-seconds': '60' }, 'PUT'))
    const read = (key: string) => get(`/latest/meta-data/tags/instance/${key}`, { 'X-aws-ec2-metadata-token': token })
    const keys = await read('')
    // Tags in the metadata are off unless the instance opts in.
    return keys.status === 404 ? [] : readListed(bodyOf(keys), wanted, read)
  },
  async gcp(get, wanted) {
    const read = (key: string) => get(`/computeMetadata/v1/instance/attributes/${key}`, { 'Metadata-Flavor': 'Google' })
    return readListed(bodyOf(await read('')), wanted, read)
  },
  async azure(get, wanted) {
    const answer = await get('/metadata/instance/compute/tagsList?api-version=2019-06-04', { Metadata: 'true' })
    const tags = parseAnswer(z.array(z.object({ name: z.string(), value: z.string() })), bodyOf(answer))
    return tags.filter(({ name }) => wanted(name)).map(({ name, value }) => [name, value])
  },
}

export async function readCloudTags({ cloud, label, root, timeout }: MetadataService, wanted: Wanted): Promise<Tag[]> {
  try {
    const get: Get = (path, headers, method) => ask(root + path, { method, headers, timeout, direct: true })
    return await READERS[cloud](get, wanted)
  } catch (error) {
    const hops = cloud === 'aws' ? " In a container, the instance's metadata hop limit must be at least 2." : ''
    const variable = cloud === 'aws' ? 'the variable AWS_EC2_METADATA_DISABLED=true, or ' : ''
    const without = `set ${variable}global.auto_detect_environment: false in the policy`
    throw new ChaosError(
      `The ${label} metadata service at ${serverOf(root)} did not give this machine's tags (${messageOf(error)}), so its environment is not known.`,
      `Let this machine reach it, or set environment_detection.cloud_providers.${cloud}.metadata_url in the policy.${hops} If it is fenced off on purpose, ${without}, and name the environment with --environment.`,
      { kind: 'retryable', verdict: 'blocked' },
    )
  }
}
