import { lastWords } from '../runtime/output.js'
import { script } from '../schema/fields.js'
import { defineProbe, interval, timeout } from './define.js'

export const command = defineProbe({
  use: 'Runs a shell command on this machine. Exit 0 is a success, and its running time is its latency.',
  kind: 'request',
  shape: { run: script.describe('Run by `sh -e`'), interval, timeout },
  build: ({ run, interval, timeout }) => ({
    kind: 'request',
    rate: 1000 / interval,
    timeout,
    open: (execContext) =>
      Promise.resolve({
        send(done) {
          const running = execContext.launch(run)
          const stop = () => void running.stop(0)
          void running.exited.then((status) => {
            const failed = status !== 0
            done({
              name: `exit ${status}`,
              failed,
              detail: failed ? () => lastWords(running.output()).error ?? '' : undefined,
            })
            stop()
          })
          return stop
        },
        close() {},
      }),
  }),
})
