import { generalName, Unreadable, type Protocol } from './protocol.js'

const OP_MSG = 2013
const HEAD = 16
const LONGEST = 64 * 2 ** 20
// After the flags, the kind of the section, the length of its document and the type of the first field.
const COMMAND = HEAD + 10
// What a driver sends by itself, to open a connection or to watch the server.
const UPKEEP = /^(hello|ismaster|ping|sasl\w+|endSessions)$/i

export const mongodb: Protocol = {
  id: 'mongodb',
  opening: { way: 'to', hex: /^.{16}0{8}d[4d]070000/ },
  follow: (session) => ({
    to: {
      measure(bytes) {
        if (bytes.length < HEAD) return undefined
        const length = bytes.readInt32LE()
        if (length < HEAD || length > LONGEST) throw new Unreadable()
        return { length, wanted: 256 }
      },
      read(start) {
        if (start.readInt32LE(12) !== OP_MSG || start[HEAD + 4] !== 0) return
        const [command = ''] = start.toString('latin1', COMMAND).split('\0', 1)
        const isOnCollection = start[COMMAND - 1] === 2
        const [collection = ''] = isOnCollection
          ? start.toString('latin1', COMMAND + command.length + 5).split('\0', 1)
          : []
        if (!UPKEEP.test(command)) session.note(generalName(`${command} ${collection}`.trim()))
      },
    },
  }),
}
