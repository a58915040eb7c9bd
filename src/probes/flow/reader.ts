// Reads one journey's write back, with the flow's `verify`.
import { MASK } from '../../runtime/secret-values.js'
import { asText } from '../http/json.js'
import { findingBeside, findingIn, gapsIn, showsWrite, type Gaps } from './findings.js'
import { namesOfWrite, secretNames, type Flow } from './shape.js'
import type { Result, Step } from './step.js'
import type { Reader, Write } from './writes.js'

interface ReaderContext {
  /** Sends `verify` for a write. */
  ask: (write: Write) => Promise<Result>
  /** Runs a new journey that stops after this many steps. Undefined if one of them fails. */
  rehearse: (steps: number) => Promise<Write | undefined>
  mask: (text: string) => string
  keepReadable?: (value: string) => void
}

/** Makes the reader for one round of read-backs. Its control journeys are cached, so each round needs a new one. */
export function readerOf(flow: Flow, verify: Step, { ask, rehearse, mask, keepReadable }: ReaderContext): Reader {
  const { all, sent } = namesOfWrite(flow)
  const hidden = Object.fromEntries(secretNames(flow).map((name) => [name, MASK]))
  const isBare = !verify.params.expect
  const lacking = ({ values, stop }: Write) => (stop ? sent : all).find((name) => values[name] === undefined)
  const gapsOf = async (write: Write) => gapsIn(await ask(write), mask)

  // The file cannot say what `verify` should find after a journey that stopped early, so run a control journey that
  // stops at the same step, and compare.
  const controls = new Map<number, Promise<Gaps | undefined>>()
  function controlAfter(steps: number): Promise<Gaps | undefined> {
    const control = controls.get(steps) ?? rehearse(steps).then((write) => write && gapsOf(write))
    controls.set(steps, control)
    return control
  }

  async function readStopped(write: Write, { steps, acknowledged }: NonNullable<Write['stop']>) {
    const unseen = acknowledged === undefined ? undefined : { unseen: acknowledged }
    if (lacking(write)) return unseen
    const result = await ask(write)
    const gaps = gapsIn(result, mask)
    // With a 410 the service says that it knows the write, and has removed it on purpose.
    if (!findingIn(gaps, isBare) || result.answer?.status === 410) return undefined
    // A write that got an error is allowed to be missing. Its only possible flaw is to have been made twice.
    if (!unseen && !gaps.values.some((one) => one?.flaw === 'doubled')) return undefined
    const control = await controlAfter(steps)
    if (!control) return unseen && { flaw: 'unanswered' as const, found: 'a journey to compare it with failed' }
    const finding = findingBeside(gaps, control)
    if (!unseen) return finding?.flaw === 'doubled' ? finding : undefined
    return finding ?? (showsWrite(control) || showsWrite(gaps) ? undefined : unseen)
  }

  return {
    describe(write) {
      keepReadable?.(asText(write.values.uuid))
      return lacking(write) ? verify.name : verify.describe({ ...write.values, ...hidden })
    },
    identify: ({ values }) => asText(all.map((name) => values[name])),
    async read(write) {
      if (write.stop) return readStopped(write, write.stop)
      if (lacking(write)) return { flaw: 'unanswered', found: `its journey captured no ${lacking(write)}` }
      return findingIn(await gapsOf(write), isBare)
    },
  }
}
