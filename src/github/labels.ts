import { type Api, explain, statusOf } from './api.js'
import type { Job } from './job.js'
import type { PullRequest } from './pull-request.js'

const PAGE = 100

type Answer = { etag?: string; found: boolean }
type Ask = (headers: { 'if-none-match'?: string }) => Promise<Answer>

/** Remembers each answer's ETag: GitHub does not count a 304 against the rate limit, so polling is free. */
export function labelReader(api: Api, job: Job, pull: PullRequest | undefined): (label: string) => Promise<boolean> {
  const answers = new Map<string, Answer>()

  async function askIfChanged(what: string, permission: string, ask: Ask): Promise<boolean> {
    const known = answers.get(what)
    try {
      const answer = await ask(known?.etag ? { 'if-none-match': known.etag } : {})
      answers.set(what, answer)
      return answer.found
    } catch (error) {
      if (known && statusOf(error) === 304) return known.found
      throw explain(error, what, permission)
    }
  }

  const onPullRequest = (label: string, number: number) =>
    askIfChanged(`look for the label ${label} on pull request #${number}`, 'pull-requests: read', async (headers) => {
      const query = { ...job.repository, issue_number: number, per_page: PAGE, headers }
      const { data, headers: received } = await api.rest.issues.listLabelsOnIssue(query)
      return { etag: received.etag, found: data.some(({ name }) => name.toLowerCase() === label.toLowerCase()) }
    })

  const onOpenIssue = (label: string) =>
    askIfChanged(`look for open issues with the label ${label}`, 'issues: read', async (headers) => {
      const query = { ...job.repository, labels: label, state: 'open' as const, per_page: PAGE, headers }
      const { data, headers: received } = await api.rest.issues.listForRepo(query)
      // The list includes pull requests, whose label stops only their own runs. A full page counts as found, since the
      // next page may hold an issue.
      return { etag: received.etag, found: data.some((issue) => !issue.pull_request) || data.length === PAGE }
    })

  return async (label) => (pull !== undefined && (await onPullRequest(label, pull.number))) || onOpenIssue(label)
}
