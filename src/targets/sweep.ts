import type { Variables } from '../model/environment.js'
import { asChaosError, ChaosError } from '../model/errors.js'
import { Secrets } from '../runtime/secrets.js'
import { GuardedHost } from './host.js'
import { isLive, Journal, type RunRecord } from './journal.js'

export interface Swept {
  removed: string[]
  errors: ChaosError[]
}

/** Takes back what these runs left in the journal, newest change first, and keeps what cannot be. */
export async function sweep(folder: string, runs: RunRecord[], env: Variables): Promise<Swept> {
  const swept: Swept = { removed: [], errors: [] }
  const secrets = new Secrets(env)
  for (const run of runs) {
    const journal = new Journal(folder, run)
    const addresses = new Set(run.holds.map((hold) => hold.address))
    const sweepHost = async (address: string | undefined) => {
      const host = new GuardedHost(address, { env, cwd: run.cwd })
      for (const hold of run.holds.filter((entry) => entry.address === address).reverse()) {
        try {
          if (await host.sweep(hold)) swept.removed.push(`${hold.what} on ${host.label}, left by run ${run.run}`)
          journal.remove(hold)
        } catch (error) {
          const { message, hint, kind } = secrets.hide(asChaosError(error).problem)
          const wayOut = `If it is gone and this goes on, delete ${journal.file}.`
          swept.errors.push(new ChaosError(message, `${hint}\n${wayOut}`, { kind }))
        }
      }
      await host.close()
    }
    await Promise.all([...addresses].map(sweepHost))
    // A run that is stalled, not dead, must still find that it was told to stop.
    try {
      if (!isLive(run)) journal.close()
    } catch (error) {
      swept.errors.push(asChaosError(error))
    }
  }
  return swept
}
