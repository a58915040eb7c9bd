import { text } from '../schema/fields.js'
import { defineProbe, interval, timeout } from './define.js'

export const command = defineProbe({
  use: 'Runs a shell command on this machine. Exit 0 is a success, and its running time is its latency.',
  kind: 'request',
  shape: { run: text.describe('Run by `sh -e`'), interval, timeout },
  build: ({ run, interval, timeout }) => ({
    kind: 'request',
    rate: 1000 / interval,
    timeout,
    open: (surroundings) =>
      Promise.resolve({
        send(done) {
          const script = surroundings.launch(run)
          const stop = () => void script.stop(0)
          void script.exited.then((status) => (done(status === 0 ? undefined : `exit status ${status}`), stop()))
          return stop
        },
        close() {},
      }),
  }),
})
