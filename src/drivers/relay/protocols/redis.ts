import { createHash } from 'node:crypto'
import { generalName, MARKER, remember, Unreadable, type Protocol, type Reader, type Session } from './protocol.js'
import { CONSUMING, UPKEEP, WHILE_LOADING, WRITES } from './redis-commands.js'

const LONGEST_LINE = 64 * 1024
const LONGEST_HEAD = 2 ** 20
const SUBSCRIBING = /^([PS]?)(UN)?SUBSCRIBE$/
const UNKNOWN_SCRIPT = '0'.repeat(40)
const REFUSALS: Record<string, string | undefined> = {
  write: "-READONLY You can't write against a read only replica.\r\n",
  work: '-LOADING Redis is loading the dataset in memory\r\n',
}

/** One line, and the string that it announces, if any. `body` is where that begins. */
function tokenAt(bytes: Buffer, at: number, types: RegExp): { body: number; end: number; count: number } | undefined {
  if (at >= bytes.length) return undefined
  const type = bytes.toString('latin1', at, at + 1)
  const body = bytes.indexOf(0x0a, at) + 1
  if (!types.test(type) || (body || bytes.length) - at > LONGEST_LINE) throw new Unreadable()
  if (body === 0) return undefined
  const count = Number(bytes.toString('latin1', at + 1, body))
  const isString = '$=!'.includes(type)
  if ((isString || type === '*') && !Number.isSafeInteger(count)) throw new Unreadable()
  return { body, count, end: isString && count >= 0 ? body + count + 2 : body }
}

/** A command as one types it, in one line. Some clients log in so. */
function inlineIn(bytes: Buffer): ReturnType<typeof headOf> {
  const length = tokenAt(bytes, 0, /[a-z]/i)?.end
  if (length === undefined) return undefined
  const line = bytes.toString('latin1', 0, length)
  if (!/^[a-z]+( .*)?\r?\n$/i.test(line)) throw new Unreadable()
  const words = [...line.matchAll(/"((?:\\.|[^"\\])*)"|'([^']*)'|\S+/g)].map(([word, a, b]) => a ?? b ?? word)
  return { count: words.length, words, length }
}

/** The start of a command: its name and its key, or as much more as tells what it does. */
function headOf(bytes: Buffer): { count: number; words: string[]; length: number } | undefined {
  if (bytes[0] !== 0x2a) return inlineIn(bytes)
  const list = tokenAt(bytes, 0, /\*/)
  if (!list) return undefined
  const words: string[] = []
  let [length, wanted] = [list.end, 2]
  while (words.length < Math.min(wanted, list.count)) {
    const word = tokenAt(bytes, length, /\$/)
    if (word && word.end > LONGEST_HEAD) throw new Unreadable()
    if (!word || word.end > bytes.length) return undefined
    words.push(bytes.toString('latin1', word.body, word.end - 2))
    length = word.end
    if (words.length === 1 && /^script$|subscribe$/i.test(words.join())) wanted = Infinity
  }
  return { count: list.count, words, length }
}

const encoded = (count: number, words: string[]) =>
  Buffer.from(`*${count}\r\n${words.map((word) => `$${word.length}\r\n${word}\r\n`).join('')}`, 'latin1')

function follow(session: Session): Reader {
  let head: ReturnType<typeof headOf>
  /** The words of the present command that are not in its head. */
  let wordsLeft = 0
  let hasRefused = false

  function load(script: string): string {
    const sha = createHash('sha1').update(script, 'latin1').digest('hex')
    const called = [...script.matchAll(/\( *['"](\w+)['"]/g)].map(([, name = '']) => name.toUpperCase())
    remember(session.stored, sha, [...new Set(called)])
    session.refuses({ kind: 'store', key: sha })
    return sha
  }

  function note(command: string, [key = '', ...more]: string[]): void {
    const [isSubscribing, pattern, un] = SUBSCRIBING.exec(command) ?? []
    if (isSubscribing) {
      const keys = [key, ...more].map((channel) => `${pattern} ${channel}`)
      if (un) return session.unsubscribe((own) => (key ? keys.includes(own) : own.startsWith(`${pattern} `)))
      for (const own of keys) session.subscribe(own, `SUBSCRIBE ${generalName(own.replace(/^\w? /, ''))}`)
    } else if (CONSUMING.test(command)) session.subscribe('job', command)
    else if (/^(EVAL|SCRIPT)/.test(command)) session.note('scripts')
    else if (!UPKEEP.has(command)) session.note(`${command} ${generalName(key.replace(/:.*/s, ':*'))}`.trim())
  }

  /** Gives the words to send in the place of these, if the command is to fail. */
  function judge([name = '', ...rest]: string[]): string[] | undefined {
    const command = name.toUpperCase()
    const [first = '', ...others] = rest
    const isScript = (action: string) => command === 'SCRIPT' && first.toUpperCase() === action
    const known = (sha: string) => (session.refuses({ kind: 'recall', key: sha.toLowerCase() }) ? UNKNOWN_SCRIPT : sha)
    note(command, rest)
    if (command === 'ROLE') session.refuses({ kind: 'role' })
    if (isScript('LOAD')) load(others.join())
    const sha = /^EVAL(_RO)?$/.test(command) ? load(first) : first.toLowerCase()
    const runs = command.startsWith('EVAL') ? (session.stored.get(sha) ?? []) : [command]
    const asks = [
      ...(WHILE_LOADING.has(command) ? [] : (['work'] as const)),
      ...(runs.some((one) => WRITES.has(one)) ? (['write'] as const) : []),
    ]
    const refusal = asks.find((kind) => session.refuses({ kind }))
    hasRefused ||= refusal !== undefined
    if (refusal) return [`${MARKER}_${refusal}`, ...rest.map(() => '')]
    if (command.startsWith('EVALSHA')) return known(first) === first ? undefined : [name, UNKNOWN_SCRIPT]
    const asked = isScript('EXISTS') ? others.map(known) : []
    return asked.includes(UNKNOWN_SCRIPT) ? [name, first, ...asked] : undefined
  }

  return {
    to: {
      measure(bytes) {
        head = wordsLeft > 0 ? undefined : headOf(bytes)
        const length = wordsLeft > 0 ? tokenAt(bytes, 0, /\$/)?.end : head?.length
        return length === undefined ? undefined : { length, wanted: 0 }
      },
      read() {
        wordsLeft = head ? head.count - head.words.length : wordsLeft - 1
        const words = head && judge(head.words)
        return head && words && encoded(head.count, words)
      },
    },
    from: {
      measure(bytes) {
        const length = tokenAt(bytes, 0, /[-+:$*_#,(!=%~>|]/)?.end
        return length === undefined ? undefined : { length, wanted: hasRefused && bytes[0] === 0x2d ? length : 0 }
      },
      read(start) {
        session.unsubscribe((key) => key === 'job')
        const refusal = start.length > 0 && REFUSALS[new RegExp(`${MARKER}_([a-z]+)`).exec(String(start))?.[1] ?? '']
        return refusal ? Buffer.from(refusal) : undefined
      },
    },
  }
}

export const redis: Protocol = {
  id: 'redis',
  opening: { way: 'to', text: /^(\*\d+\r\n\$\d|(AUTH |SELECT \d+\r\n))/i },
  follow,
}
