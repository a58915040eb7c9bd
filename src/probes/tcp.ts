import { connect } from 'node:net'
import { codeOf } from '../model/errors.js'
import { connectOptionsFor } from '../model/network.js'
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
    port: address.port,
    connectsOnly: true,
    open: () =>
      Promise.resolve({
        send(done) {
          const socket = connect({ ...address, ...connectOptionsFor(address.host) }, () => {
            done({ name: 'connected', failed: false })
            socket.destroy()
          })
          socket.on('error', (error) => done({ name: codeOf(error) ?? error.message, failed: true }))
          return () => socket.destroy()
        },
        close() {},
      }),
  }),
})
