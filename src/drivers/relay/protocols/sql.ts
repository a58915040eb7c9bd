// What PostgreSQL's and MySQL's readers need to know of a statement.
import type { Session } from './protocol.js'

/** So much of a statement is read. */
export const LONGEST_STATEMENT = 4096

const COMMENT_OR_VALUE = /\/\*.*?(\*\/|$)|--[^\n]*|'([^'\\]|\\.|'')*('|$)|\$?\b\d[\d.]*/gs
const WRITE = /(^|[;()]) ?(insert|update|delete|merge|replace|create|drop|alter|truncate) (?!\()|\bfor update\b/i
const ASKS_ROLE = /^(select|show)\b.*(\bpg_is_in_recovery\b|(\b|_)read_only\b)/i
// What a pool sends to keep a connection alive.
const HEARTBEAT = /^((select|do) \?|;)? ?;?$/i

export interface Statement {
  /** Its start, without its values. */
  name: string
  /** If it writes: its verb, in capitals. */
  write?: string
  asksRole: boolean
}

export function readStatement(text: string): Statement {
  const bare = text
    .replace(COMMENT_OR_VALUE, (found) => (/^[/-]/.test(found) ? ' ' : '?'))
    .replace(/\s+/g, ' ')
    .trim()
  const [writes, , verb = 'SELECT FOR UPDATE'] = WRITE.exec(bare) ?? []
  // A double quote begins a value in MySQL, so what follows the first condition or list of values is left out.
  const name = bare.replace(/ (where|values|set) .*/i, '').replace(/\w*\d\w*/g, '?')
  return { name: name.slice(0, 80), write: writes && verb.toUpperCase(), asksRole: ASKS_ROLE.test(bare) }
}

/** Notes a statement that is being executed. True if it is to be refused as a write. */
export function isRefused({ name, write, asksRole }: Statement, session: Session): boolean {
  if (asksRole) session.refuses({ kind: 'role' })
  else if (!HEARTBEAT.test(name)) session.note(name)
  return write !== undefined && session.refuses({ kind: 'write' })
}
