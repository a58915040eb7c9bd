// Whether an answer says that a write was done. A form's handler often refuses with a redirect, or with a 200 page.
import { bySection, leadsToError, leadsToLogin } from '../../model/redirect.js'
import type { Answer } from '../http/answer.js'

const FIRST_ANSWERS = 20
// If the first answers have more kinds than this (say, a redirect to a new page per write), accept any kind.
const MOST_KINDS = 3

/** Decides which of one step's answers acknowledge a write. Its first answers, before any fault, define success. */
export class Acknowledgements {
  private readonly kinds = new Set<string>()
  private count = 0

  includes({ isAsExpected, status, redirect = '', expected }: Answer): boolean {
    if (!isAsExpected || status >= 400) return false
    if (redirect && (leadsToError(redirect) || (leadsToLogin(redirect) && !expected.status))) return false
    if (expected.listsSuccess) return true
    const kind = status < 300 ? '2xx' : bySection(redirect)
    if (this.count++ < FIRST_ANSWERS) this.kinds.add(kind)
    return this.kinds.has(kind) || this.kinds.size > MOST_KINDS
  }
}
