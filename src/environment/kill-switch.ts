import { lstat } from 'node:fs/promises'
import { resolve } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { ChaosError, codeOf, messageOf } from '../model/errors.js'
import type { KillSwitch } from '../model/policy.js'
import type { Workflow } from '../model/workflow.js'
import { rootOf } from '../runtime/repository.js'
import { ask, serverOf } from '../runtime/http.js'

interface SwitchContext {
  cwd: string
  workflow?: Workflow
}

interface Switch {
  name: string
  /** Milliseconds between readings. */
  interval: number
  /** If the switch is set, the words for how that shows, such as "exists". Otherwise undefined. */
  read(signal?: AbortSignal): Promise<string | undefined>
}

const fileSwitch = (file: string, cwd: string): Switch => ({
  name: `the file ${file}`,
  interval: 200,
  async read() {
    try {
      await lstat(resolve(cwd, file))
      return 'exists'
    } catch (error) {
      if (codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR') return undefined
      throw error
    }
  },
})

const urlSwitch = (url: string): Switch => ({
  name: `the URL at ${serverOf(url)}`,
  interval: 1000,
  async read(signal) {
    const { status } = await ask(url, { timeout: 3000, headers: { 'cache-control': 'no-cache' }, signal })
    return status >= 200 && status < 300 ? undefined : `answered ${status}`
  },
})

const labelSwitch = (label: string, workflow: Workflow | undefined): Switch => ({
  name: `the label ${label}`,
  // A 304 does not count against GitHub's hourly limit. This interval keeps many runs within its per-minute limit.
  interval: 5000,
  async read() {
    if (!workflow) throw new Error('labels exist only in a GitHub workflow')
    return (await workflow.hasLabel(label)) ? 'is on the pull request or an open issue' : undefined
  },
})

// The file is looked for at the repository's root too, so that a run started in a subfolder still obeys it.
const switchesOf = ({ file, url, label }: KillSwitch, { cwd, workflow }: SwitchContext): Switch[] => [
  ...(file ? [...new Set([rootOf({ cwd, workflow }), cwd])].map((folder) => fileSwitch(file, folder)) : []),
  ...(url ? [urlSwitch(url)] : []),
  ...(label ? [labelSwitch(label, workflow)] : []),
]

async function whySet(one: Switch, signal?: AbortSignal): Promise<string | undefined> {
  try {
    const sign = await one.read(signal)
    return sign && `The kill switch is set: ${one.name} ${sign}.`
  } catch (error) {
    const unread = `The kill switch counts as set: ${one.name} cannot be read`
    return error instanceof ChaosError
      ? `${unread}. ${error.message} ${error.hint}`
      : `${unread} (${messageOf(error)}).`
  }
}

/** Why the kill switch is set, if it is. One that cannot be read counts as set. */
export async function checkKillSwitch(killSwitch: KillSwitch, on: SwitchContext): Promise<string | undefined> {
  for (const one of switchesOf(killSwitch, on)) {
    const why = await whySet(one)
    if (why) return why
  }
  return undefined
}

/** Calls `onSet` at most once, and never after `signal` aborts. Each switch has its own loop, so none delays another. */
export function watchKillSwitch(
  killSwitch: KillSwitch,
  on: SwitchContext,
  signal: AbortSignal,
  onSet: (why: string) => void,
): void {
  const fired = new AbortController()
  const over = AbortSignal.any([signal, fired.signal])

  async function poll(one: Switch) {
    while (!over.aborted) {
      const why = await whySet(one, over)
      if (why && !over.aborted) {
        fired.abort()
        onSet(why)
      }
      await sleep(one.interval, undefined, { signal: over }).catch(() => undefined)
    }
  }

  for (const one of switchesOf(killSwitch, on)) void poll(one)
}
