import { ChaosError } from '../model/errors.js'
import { type Api, cannot, explain, statusOf } from './api.js'
import type { Job } from './job.js'

const PERMISSION = 'contents: read'

export async function readContents(api: Api, job: Job, path: string): Promise<Buffer | undefined> {
  const what = `read ${path} from the default branch`
  // Without a ref, GitHub reads the default branch.
  const get = (file: string) => api.rest.repos.getContent({ ...job.repository, path: file })
  try {
    const { data } = await get(path)
    if ('encoding' in data && data.encoding === 'base64') return Buffer.from(data.content, 'base64')
    const message = `On the default branch, ${path} is not a file of at most 1 MB.`
    throw new ChaosError(message, 'Name an ordinary file, not a folder or a submodule.', { verdict: 'invalid' })
  } catch (error) {
    if (statusOf(error) !== 404) throw explain(error, what, PERMISSION)
    // A 404 can also mean that the token may not read. The root folder always exists, so it tells the two apart.
    await get('').catch(cannot(what, PERMISSION))
    return undefined
  }
}
