// Scans of WordPress and Django with only their start commands and URLs, on a quiet machine and with every core loaded.
import { availableParallelism } from 'node:os'
import { setUpDjango } from '../test/testbed/django.js'
import { start } from '../test/testbed/process.js'
import { scanArguments, workspaceOf } from '../test/testbed/sandbox.js'
import { createScope } from '../test/testbed/scope.js'
import { setUpWordPress } from '../test/testbed/wordpress.js'

const PROGRAMS = {
  'WordPress, Unix socket': (t) => setUpWordPress(t, { over: 'socket' }),
  'WordPress, TCP': (t) => setUpWordPress(t, { over: 'tcp' }),
  Django: setUpDjango,
}

async function scan(name, isLoaded) {
  const t = createScope()
  try {
    const bed = await PROGRAMS[name](t)
    const workspace = await workspaceOf(t, bed.namespace, 'root')
    if (isLoaded) start(t, ['stress-ng', '--cpu', `${availableParallelism()}`, '--timeout', '15m'])
    const { result, output } = await workspace.cli(scanArguments(bed.start, Object.values(bed.urls ?? [bed.url])))
    const { findings, dependencies } = result.experiments[0].scan ?? {}
    if (!findings) throw new Error(output)
    const trips = dependencies.flatMap((one) => Object.values(one.round_trips).map((count) => `${one.name} ${count}`))
    const found = dependencies.flatMap((one) => {
      const own = findings.filter(({ dependency }) => dependency === one.name).map(({ finding }) => finding)
      return own.length > 0 ? `${one.name}: ${own.join(', ')}` : []
    })
    return [
      name,
      isLoaded ? 'loaded' : 'quiet',
      found.join('; '),
      trips.join(', '),
      `${Math.round(result.duration / 1000)} s`,
    ]
  } finally {
    await t.close()
  }
}

export default async function () {
  const rows = []
  for (const name of Object.keys(PROGRAMS)) for (const isLoaded of [false, true]) rows.push(await scan(name, isLoaded))
  return { title: 'Real programs', columns: ['program', 'machine', 'findings', 'round trips', 'whole scan'], rows }
}
