import {
  generalName,
  IS_TLS,
  MARKER,
  remember,
  Unreadable,
  type Protocol,
  type Reader,
  type Session,
} from './protocol.js'
import { isRefused, LONGEST_STATEMENT, readStatement, type Statement } from './sql.js'

// What follows the length of a request for TLS or GSS, which is answered with a single byte.
const ENCRYPTION = /^04d216(2f|30)/
const LONGEST = 2 ** 30

function message(type: string, body: string): Buffer {
  const bytes = Buffer.from(`${type}\0\0\0\0${body}`, 'latin1')
  bytes.writeInt32BE(bytes.length - 1, 1)
  return bytes
}

const complaint = (severity: string, code: string, text: string) =>
  message('E', `S${severity}\0V${severity}\0C${code}\0M${text}\0\0`)

const asksForEncryption = (opening: Buffer) => ENCRYPTION.test(opening.toString('hex', 4, 8))

function measure(bytes: Buffer, wantedTypes: string) {
  if (bytes.length < 5) return undefined
  const type = bytes.toString('latin1', 0, 1)
  const length = 1 + bytes.readInt32BE(1)
  if (!/[A-Za-z1-3]/.test(type) || length < 5 || length > LONGEST) throw new Unreadable()
  return { length, wanted: wantedTypes.includes(type) ? LONGEST_STATEMENT : 0 }
}

function follow(session: Session): Reader {
  const statements = new Map<string, Statement>()
  const portals = new Map<string, Statement | undefined>()
  let hasOpened = false
  let awaitsEncryption = false
  let refusedVerb = ''

  function refuses(statement?: Statement): boolean {
    if (!statement) return false
    const [, un, channel = ''] = /^(un)?listen "?([^";]+)/i.exec(statement.name) ?? []
    if (un) session.unsubscribe((key) => channel === '*' || key === channel)
    else if (channel) session.subscribe(channel, `LISTEN ${generalName(channel)}`)
    if (!isRefused(statement, session)) return false
    refusedVerb = statement.write ?? ''
    return true
  }

  function readRequest(start: Buffer): Buffer | undefined {
    const type = start.toString('latin1', 0, 1)
    const [first = '', second = ''] = start.toString('latin1', 5).split('\0', 2)
    if (type === 'P') remember(statements, first, readStatement(second))
    if (type === 'B') remember(portals, first, statements.get(second))
    if (type === 'E' && refuses(portals.get(first))) return message('E', `${MARKER}\0\0\0\0\0`)
    return type === 'Q' && refuses(readStatement(first)) ? message('Q', `${MARKER}\0`) : undefined
  }

  return {
    to: {
      measure(bytes) {
        if (hasOpened) return measure(bytes, 'QPBE')
        if (bytes.length < 8) return undefined
        const length = bytes.readInt32BE(0)
        if (length < 8 || length > LONGEST) throw new Unreadable()
        return { length, wanted: 8 }
      },
      read(start) {
        if (hasOpened) return readRequest(start)
        awaitsEncryption = asksForEncryption(start)
        hasOpened = !awaitsEncryption
        return undefined
      },
    },
    from: {
      measure: (bytes) => (awaitsEncryption ? { length: 1, wanted: 1 } : measure(bytes, 'E')),
      read(start) {
        if (awaitsEncryption && start.toString() !== 'N') throw new Unreadable(IS_TLS)
        awaitsEncryption = false
        if (!refusedVerb || !start.includes(MARKER)) return undefined
        return complaint('ERROR', '25006', `cannot execute ${refusedVerb} in a read-only transaction`)
      },
    },
    goodbye: () => complaint('FATAL', '57P01', 'terminating connection due to administrator command'),
  }
}

export const postgres: Protocol = {
  id: 'postgres',
  opening: { way: 'to', hex: /^0000.{4}(0003000.|04d2162f|04d21630)/ },
  follow,
  standIn: (refused) => ({
    take(client) {
      client.on('data', (opening: Buffer) => {
        if (client.writableEnded) return
        if (asksForEncryption(opening)) return void client.write('N')
        refused()
        client.end(complaint('FATAL', '53300', 'sorry, too many clients already'))
      })
      client.resume()
    },
  }),
}
