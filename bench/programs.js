// Scans of WordPress and Django with only their start commands and URLs, as each kind of user, with every core loaded.
import { availableParallelism } from 'node:os'
import { setUpDjango } from '../test/testbed/django.js'
import { start } from '../test/testbed/process.js'
import { scanArguments, USERS, workspaceOf } from '../test/testbed/sandbox.js'
import { inScope } from '../test/testbed/scope.js'
import { setUpWordPress } from '../test/testbed/wordpress.js'

const PROGRAMS = {
  'WordPress, Unix socket': (t, { uid }) => setUpWordPress(t, { over: 'socket', uid }),
  'WordPress, TCP': (t, { uid }) => setUpWordPress(t, { over: 'tcp', uid }),
  Django: setUpDjango,
}

const scan = (name, user) => async (t) => {
  const bed = await PROGRAMS[name](t, { uid: USERS[user] })
  const workspace = await workspaceOf(t, bed.namespace, user)
  const { result, output } = await workspace.cli(scanArguments(bed.start, Object.values(bed.urls ?? [bed.url])))
  const { findings, dependencies, sandbox } = result.experiments[0].scan ?? {}
  if (!findings) throw new Error(output)
  const trips = dependencies.flatMap((one) => Object.values(one.round_trips).map((count) => `${one.name} ${count}`))
  const found = dependencies.flatMap((one) => {
    const own = findings.filter(({ dependency }) => dependency === one.name).map(({ finding }) => finding)
    return own.length > 0 ? `${one.name}: ${own.join(', ')}` : []
  })
  return [name, sandbox, found.join('; '), trips.join(', '), `${Math.round(result.duration / 1000)} s`]
}

export default async function (t) {
  start(t, ['stress-ng', '--cpu', `${availableParallelism()}`, '--timeout', '1h'])
  const rows = []
  for (const user of Object.keys(USERS))
    rows.push(...(await Promise.all(Object.keys(PROGRAMS).map((name) => inScope(t, scan(name, user))))))
  return { title: 'Real programs', columns: ['program', 'sandbox', 'findings', 'round trips', 'whole scan'], rows }
}
