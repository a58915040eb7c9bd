// MySQL and MariaDB.
import { IS_TLS, MARKER, remember, Unreadable, type Protocol, type Reader, type Session } from './protocol.js'
import { isRefused, LONGEST_STATEMENT, readStatement, type Statement } from './sql.js'

const COMMANDS = { useDatabase: 0x02, query: 0x03, prepare: 0x16, execute: 0x17, executeInBulk: 0xfa }
const CAPABILITIES = { tls: 0x800, compression: 0x20 | (1 << 26) }
const HEAD = 4
// A packet of this length goes on in the next.
const LONGEST = 0xffffff
// MariaDB's id for the statement that was prepared last.
const LAST_PREPARED = 0xffffffff

function packet(sequence: number, body: string): Buffer {
  const bytes = Buffer.from(`\0\0\0${String.fromCharCode(sequence)}${body}`, 'latin1')
  bytes.writeUIntLE(body.length, 0, 3)
  return bytes
}

const complaint = (sequence: number, code: number, text: string) =>
  packet(sequence, `${String.fromCharCode(0xff, code & 0xff, code >> 8)}${text}`)

const measure = (bytes: Buffer, wanted: number) =>
  bytes.length < HEAD ? undefined : { length: HEAD + bytes.readUIntLE(0, 3), wanted }

function follow(session: Session): Reader {
  const statements = new Map<number, Statement | undefined>()
  let hasLogin = false
  let isPreparing = false
  let hasRefused = false

  function statementIn(start: Buffer): Statement | undefined {
    const command = start[HEAD]
    // MySQL 8 puts its count of query attributes first.
    const text = () => readStatement(start.toString('latin1', start[HEAD + 1] === 0 ? HEAD + 3 : HEAD + 1))
    if (command === COMMANDS.query) return text()
    if (command === COMMANDS.execute || command === COMMANDS.executeInBulk)
      return statements.get(start.readUInt32LE(HEAD + 1))
    if (command !== COMMANDS.prepare) return undefined
    remember(statements, LAST_PREPARED, text())
    isPreparing = true
    return undefined
  }

  return {
    to: {
      measure: (bytes) => measure(bytes, LONGEST_STATEMENT),
      read(start) {
        const capabilities = hasLogin ? 0 : start.readUInt32LE(HEAD)
        hasLogin = true
        if (capabilities & CAPABILITIES.tls) throw new Unreadable(IS_TLS)
        if (capabilities & CAPABILITIES.compression) throw new Unreadable('its traffic is compressed')
        const statement = start[3] === 0 && start.readUIntLE(0, 3) < LONGEST ? statementIn(start) : undefined
        if (!statement || !isRefused(statement, session)) return undefined
        hasRefused = true
        return packet(0, String.fromCharCode(COMMANDS.useDatabase) + MARKER)
      },
    },
    from: {
      measure: (bytes) => measure(bytes, bytes[3] === 1 ? 512 : 0),
      read(start) {
        if (start.length === 0) return undefined
        if (isPreparing && start[HEAD] === 0)
          remember(statements, start.readUInt32LE(HEAD + 1), statements.get(LAST_PREPARED))
        isPreparing = false
        if (!hasRefused || start[HEAD] !== 0xff || !start.includes(MARKER)) return undefined
        const text = 'The MySQL server is running with the --read-only option so it cannot execute this statement'
        return complaint(1, 1290, `#HY000${text}`)
      },
    },
  }
}

export const mysql: Protocol = {
  id: 'mysql',
  opening: { way: 'from', hex: /^..0000000a3./ },
  follow,
  standIn: (refused) => ({
    take(client) {
      refused()
      client.resume().end(complaint(0, 1040, 'Too many connections'))
    },
  }),
}
