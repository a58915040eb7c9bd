// How long a fault takes to land on many real sshd hosts, by the time at which each one created a file.
import { statSync } from 'node:fs'
import { join } from 'node:path'
import { quick } from '../test/testbed/experiment.js'
import { createWorkspace } from '../test/testbed/product.js'
import { startHosts } from '../test/testbed/ssh.js'

const FAULT = { type: 'command', inject: ': >~/landed; : >~/on', revert: 'rm -f ~/on', check: 'test -e ~/on' }

const seconds = (ms) => `${(ms / 1000).toFixed(2)} s`

export default async function ssh(t) {
  const names = Array.from({ length: 50 }, (_, index) => `test-${index + 1}`)
  const { client, hosts, env } = await startHosts(t, { names })
  const workspace = await createWorkspace(t, { namespace: client, env })
  const rows = []
  for (const count of [5, 50]) {
    const checks = [{ name: 'nothing', run: 'true', baseline: false }]
    workspace.write({
      'many.json': quick({ target: { hosts: names.slice(0, count) }, ...FAULT, warmup: 0, duration: '30s', checks }),
    })
    const began = Date.now()
    const { code, output } = await workspace.cli(['run', 'many.json', '--confirm=true'])
    if (code !== 0) throw new Error(`The run on ${count} hosts did not pass:\n${output}`)
    const landed = hosts.slice(0, count).map(({ home }) => statSync(join(home, 'landed')).mtimeMs)
    const [first, last] = [Math.min(...landed), Math.max(...landed)]
    rows.push([String(count), seconds(first - began), seconds(last - first)])
  }
  return { title: 'Injection over ssh', columns: ['hosts', 'start to first host', 'first to last host'], rows }
}
