import { connect } from 'node:net'
import { codeOf } from '../model/errors.js'
import { endpoint } from '../schema/fields.js'
import { defineProbe, rate, timeout } from './define.js'

export const tcp = defineProbe({
  use: 'Opens a connection, and closes it.',
  kind: 'request',
  shape: { address: endpoint.describe('host:port'), rate, timeout },
  build: ({ address, rate, timeout }) => ({
    kind: 'request',
    rate,
    timeout,
    host: address.host,
    connectsTo: address.port,
    open: () =>
      Promise.resolve({
        send(done) {
          const socket = connect(address, () => (done(), socket.destroy()))
          socket.on('error', (error) => done(codeOf(error) ?? error.message))
          return () => socket.destroy()
        },
        close() {},
      }),
  }),
})
