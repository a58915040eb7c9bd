// A workspace with a Compose project in it, on a daemon of `startCompose`.
import { quick } from './experiment.js'
import { MARKER } from './leftovers.js'
import { createWorkspace } from './product.js'

let projects = 0

/** `describe({ name, port })` gives the files. Both are unique to the project, and the next nine ports are free too. */
export async function createProject(t, daemon, describe, options) {
  const [name, port] = [`site${++projects}`, 19_000 + projects * 10]
  const files = describe({ name, port })
  const workspace = await createWorkspace(t, { namespace: daemon.namespace, env: daemon.env, files, ...options })
  const sh = (script) => daemon.namespace.sh(script, { cwd: workspace.dir, env: daemon.env })
  function start(fields) {
    const checks = [{ name: 'ok', run: 'true' }]
    workspace.write({ 'a.json': quick({ compose: 'compose.yml', faults: [MARKER], checks, ...fields }) })
    return workspace.startCli(['run', 'a.json', '--confirm=true'])
  }
  return { name, port, workspace, sh, start, run: (fields) => start(fields).done }
}
