// The sandbox's keeper on its own, with the test as a parent that dies at the worst moment.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { test } from 'vitest'
import { needs } from '../testbed/needs.js'
import { BUNDLE } from '../testbed/product.js'

test.runIf(needs('namespaces'))('the keeper ends though a socket that it sent was never acknowledged', async (t) => {
  const unshare = ['--pid', '--fork', '--kill-child', '--mount-proc', '--net']
  const keeper = spawn('unshare', [...unshare, process.execPath, join(BUNDLE, 'sandbox.js')], {
    env: { PATH: process.env.PATH, NODE_CHANNEL_FD: '3' },
    stdio: ['ignore', 'ignore', 'inherit', 'pipe'],
  })
  t.onTestFinished(() => keeper.kill('SIGKILL'))
  // The first socket gets no acknowledgement, so the second waits for ever, and keeps listening.
  const call = (id) => `${JSON.stringify({ id, target: 0, method: 'listen', args: [{ protocol: 'tcp' }] })}\n`
  const channel = keeper.stdio[3]
  channel.write(call(1) + call(2))
  await once(channel, 'data')
  channel.destroy()
  t.expect(await once(keeper, 'exit')).toEqual([0, null])
})
