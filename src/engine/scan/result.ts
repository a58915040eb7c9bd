// The parts of a result that come from a scan, and the files that go with them.
import { displayPath } from '../../config/text.js'
import { judgeCheck } from '../../judge/checks.js'
import { landingOf } from '../../judge/obligations/landed.js'
import { declarable } from '../../scan/names.js'
import { judgeScan } from '../../scan/verdict.js'
import { errorsAfter } from '../../judge/recovery/requests.js'
import { summariseProbes } from '../../judge/summary.js'
import { messageOf } from '../../model/errors.js'
import { judgedChecks } from '../../model/experiment.js'
import { spanOf, type History, type Interruption } from '../../model/history.js'
import { today } from '../../schema/units.js'
import type { Suite } from '../suite-context.js'
import { checkResult, processResult, type Measured } from '../result.js'
import { commandFor, guardFor } from './repeat.js'
import type { Scan } from './scan.js'
import type { ScannedService } from './scanned-service.js'
import type { Provision } from '../provision.js'
import type { RunContext } from '../run-context.js'
import type { FindingResult, ScanSettings } from '../../model/scan.js'

/** Each process over all the times that it was started, with the history of the one in which it ended, if it did. A copy's end counts only with a crash finding. */
function lives(runs: History[], ofCopies: History[], hasCrash: boolean) {
  const processesIn = (some: History[]) =>
    some.flatMap((history) => history.processes.map((process) => ({ process, history })))
  const all = processesIn(runs)
  const ended = processesIn(ofCopies.filter(({ faults }) => hasCrash && faults.length > 0))
  return [...new Set(all.map(({ process }) => process.name))].flatMap((name) => {
    const own = all.filter(({ process }) => process.name === name)
    const shown =
      [...own, ...ended].find(({ process }) => process.name === name && process.exits.length > 0) ?? own.at(-1)
    const output = own
      .map(({ process }) => process.output)
      .filter(Boolean)
      .join('\n[started again]\n')
    const others = ofCopies.flatMap(({ processes }) =>
      processes.filter((process) => process.name === name && process.output),
    )
    return shown
      ? { ...shown, output: [output, ...others.map((one) => `[a copy]\n${one.output}`)].filter(Boolean).join('\n') }
      : []
  })
}

/** Every trial ended with the service back, so what goes wrong after the last cannot be put down to one of them. */
function lateTrouble({ experiment, last }: Scan): Interruption[] {
  const after = last && spanOf(last, 'after')
  if (!after) return []
  const ended = last.processes.filter(({ exits }) =>
    exits.some(({ time }) => time >= (spanOf(last, 'baseline')?.start ?? 0)),
  )
  return [
    ...ended.map(({ name }) => `${name} ended after the last trial`),
    ...last.requests.flatMap((request) => errorsAfter(experiment, last, request, after) ?? []),
  ].map((problem) => ({
    verdict: 'inconclusive',
    message: `${problem}.`,
    hint: "Read the service's log, and run the scan again.",
    kind: 'retryable',
  }))
}

/** What the scan may have missed of the processes on this machine, if it watched any from outside. */
function unseenOutside({ sandbox, withoutSandbox }: Provision, { containers }: ScannedService): string | undefined {
  const missed =
    'could not see Unix sockets or a dependency that is dialled late, and may have missed very short connections'
  if (withoutSandbox !== undefined) return `The scan ran without its sandbox, since ${withoutSandbox}. So it ${missed}.`
  if (containers.pidsInOurNetwork.length > 0) return `For a container in this machine's network, the scan ${missed}.`
  if (sandbox || containers.takeProbes) return undefined
  return `The scan ran without its sandbox, since it did not start the service. So it ${missed}.`
}

/** A container's dials are recorded only once it runs, and its Unix sockets are looked at only between trials. */
function unseenInContainers(
  { project }: Provision,
  { containers, containerWatch }: ScannedService,
): string | undefined {
  const { whyUnrecorded } = containerWatch
  if (whyUnrecorded !== undefined)
    return `The scan could not record what the containers dial, since ${whyUnrecorded}. So it may have missed short connections, and a dependency that is dialled late.`
  if (containers.watched.length === 0) return undefined
  const early = project?.isOurs ? 'was reset while its container started' : 'had ended before the scan began'
  return `In containers, the scan may have missed a connection that ${early}, and a short one to a Unix socket.`
}

function unseenBy(provision: Provision, service: ScannedService): string | undefined {
  return (
    [unseenOutside(provision, service), unseenInContainers(provision, service)].filter(Boolean).join(' ') || undefined
  )
}

export function measureScan(
  { scan, service, settings }: { scan: Scan; service: ScannedService; settings: ScanSettings },
  suite: Suite,
  { scope: { errors }, provision }: RunContext,
): Measured {
  const { experiment, subjects, last, sideBySide } = scan
  const { readings, faults } = scan.log
  const unseen = suite.request.contained ? undefined : unseenBy(provision, service)
  const { found, unmatched } = service.inventory
  const checks = last ? judgedChecks(experiment) : []
  const criteria = last ? checks.map((check) => judgeCheck(check, last)) : []
  const { outcome, findings, ...facts } = judgeScan(experiment, settings, {
    subjects,
    readings,
    criteria,
    interruptions: [...errors.map((error) => error.interruption), ...lateTrouble(scan)],
    isSandboxed: provision.sandbox !== undefined,
    today: today(),
  })
  const { warnings } = outcome
  const isHampered = (provision.withoutSandbox ?? service.containerWatch.whyUnrecorded) !== undefined
  if (unseen !== undefined && found.length === 0 && isHampered) warnings.push(unseen)
  if (errors.length === 0 && !facts.narrowed)
    warnings.push(...unmatched.map((word) => `\`scan.ignore\` lists ${word}, which the service was not seen to dial.`))
  /** A file that cannot be written must not cost the verdict. */
  function save<T>(write: () => T): T | undefined {
    try {
      return write()
    } catch (error) {
      warnings.push(`A file could not be saved: ${messageOf(error)}.`)
      return undefined
    }
  }

  const stemOf = ({ dependency, finding }: FindingResult) => `${declarable(dependency)}-${finding}`
  // A scan that repeats one finding, or was cut short, must not take the other findings' guards away.
  save(() => suite.exported.clear(facts.narrowed || errors.length > 0 ? findings.map(stemOf) : undefined))
  const { cwd } = suite.world
  const place = { ...suite.request, cwd, secrets: suite.secrets }
  const exported = findings.map((one) => {
    const path = save(() => suite.exported.write(stemOf(one), guardFor(one, findings, experiment, place)))
    const guard = path && displayPath(cwd, suite.exported.fullPath(path))
    const repeat = suite.request.contained ? {} : commandFor(one, experiment, { ...place, guard })
    return { ...one, sign: undefined, ...repeat, experiment: path }
  })
  const rates = Object.fromEntries(
    experiment.probes.flatMap((probe) => (probe.kind === 'request' ? [[probe.name, probe.rate]] : [])),
  )
  const whyFewer = [...sideBySide.whyFewer]
  const copies = { copies: sideBySide.most, why_fewer: whyFewer.length > 0 ? whyFewer : undefined }
  const hasCrash = findings.some(({ sign }) => sign.reading.crash)
  const shown = last ?? service.runs.at(-1)
  const phases = shown?.phases.filter(({ name }) => name !== 'during' && name !== 'recovery') ?? []
  return {
    ...outcome,
    criteria,
    scan:
      found.length > 0
        ? { ...facts, sandbox: provision.sandbox?.privileges.name, unseen, ...copies, rates, findings: exported }
        : undefined,
    faults: faults.map(({ history }) => ({
      ...landingOf(history),
      removed: history.undo === 'done',
      start: history.beganAt,
      end: history.removedAt,
    })),
    phases: phases.map(({ name, start, end }) => ({ name, start, end })),
    // A timeline would span only the last time that the service was started.
    probes: shown
      ? summariseProbes({ ...shown, phases }, new Map()).map((probe) => ({ ...probe, timeline: [], examples: [] }))
      : [],
    metrics: [],
    checks: last ? checks.map(({ name }) => checkResult(name, last)) : [],
    processes: lives(service.runs, service.runsOfCopies, hasCrash).map(({ process, history, output }) =>
      processResult(
        process,
        history,
        save(() => suite.logs.write(experiment.name, process.name, output)),
      ),
    ),
  }
}
