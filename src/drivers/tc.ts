// Shaping with tc. An htb root without a default class leaves all other traffic alone.
import { createHash } from 'node:crypto'
import type { Command } from '../model/command.js'
import { ChaosError, invalid } from '../model/errors.js'
import { merged, overlap, scopeKey, type Effect } from '../model/network.js'
import type { ShapeStep } from '../model/step.js'
import { inNetwork, type MachineSite } from '../model/target.js'
import { eventually } from '../runtime/clock.js'
import { shellLine } from '../runtime/shell.js'
import { held, packetEvidence, type Driver, type Operation } from './driver.js'
import { absentFromListing } from './listing.js'
import { lister, packetsIn, settingOf, shows } from './tc-listing.js'
import { classLine, filterLines, leafLine, spareLines, usesNetem, type Lane } from './tc-rules.js'
import { scopeTraffic } from './traffic.js'

/** The steps that share a scope on one interface. */
interface Group {
  device: string
  key: string
  lanes: Lane[]
  active: Set<Effect>
  list: ReturnType<typeof lister>
}

const DRAIN = 300

function groupsOn(site: MachineSite, device: string, all: ShapeStep[], root: string): Group[] {
  const list = lister(site, device)
  const here = all.filter((step) => step.scope.interfaces.includes(device))
  const keys = [...new Set(here.map((step) => scopeKey(step.scope)))]
  return keys.map((key, index) => {
    const steps = here.filter((step) => scopeKey(step.scope) === key)
    const [{ scope }] = steps as [ShapeStep]
    const others = here.filter((step) => !steps.includes(step))
    if (others.some((other) => overlap(scope, other.scope))) {
      throw invalid(
        `Two network faults match some of the same traffic on ${device}.`,
        'Give them one scope, or separate ones.',
      )
    }
    const effect = merged(steps.map((step) => step.effect))
    if (effect.duplicate && others.some((other) => usesNetem(other.effect))) {
      const message = `The kernel refuses network_duplicate on ${device} beside a network fault with another scope.`
      throw invalid(message, 'Give the faults the same scope, or put them in separate experiments.')
    }
    const lane = (offset: number, ends: Lane['ends'], netem: boolean, delayShare = 1): Lane => {
      const minor = (0x10 + index * 2 + offset).toString(16)
      return { device, classId: `${root}${minor}`, leaf: `b${minor}:`, ends, scope, netem, delayShare }
    }
    const netem = usesNetem(effect)
    // Requests and replies both cross lo. Given ports, only requests are delayed; otherwise each gets half the delay.
    const lanes =
      device === 'lo' && scope.ports.length > 0
        ? [lane(0, ['dst'], netem), ...(effect.rate ? [lane(1, ['src'], false)] : [])]
        : [lane(0, ['dst', 'src'], netem, device === 'lo' ? 0.5 : 1)]
    return { device, key, lanes, active: new Set(), list }
  })
}

export const tcDriver: Driver<ShapeStep> = async (steps, { site: anySite, tag }) => {
  const site = anySite as MachineSite
  const { host } = site
  const tc = (...args: string[]) => inNetwork(site, { argv: ['tc', ...args] })
  const batch = (lines: string[]): Command => ({ ...tc('-batch', '-'), stdin: lines.join('\n') })
  // The handle comes from the run's tag, and the undo names it, so the undo cannot delete somebody else's qdisc.
  const root = `c${createHash('sha256').update(tag).digest('hex').slice(0, 3)}:`
  const devices = [...new Set(steps.flatMap((step) => step.scope.interfaces))]
  const groups = devices.flatMap((device) => groupsOn(site, device, steps, root))

  for (const device of devices) {
    const qdiscs = await host.read(tc('qdisc', 'show', 'dev', device))
    const [, kind, handle] = /^qdisc (\S+) (\S+) root/m.exec(qdiscs) ?? []
    if (handle === undefined || handle === '0:') continue
    throw new ChaosError(
      `${device} on ${site.label} has a root qdisc that somebody configured (${kind} ${handle}), and it will not be replaced.`,
      `Choose another \`interface\`, use \`proxy\`, or remove it with \`tc qdisc del dev ${device} root\`.`,
    )
  }

  function rootQdisc(device: string): Operation {
    const deviceGroups = groups.filter((group) => group.device === device)
    const lanes = deviceGroups.flatMap((group) => group.lanes)
    const lines = [
      `qdisc add dev ${device} root handle ${root} htb`,
      ...spareLines(root, device, site.kind === 'container' ? [] : site.sessions),
      ...lanes.flatMap((lane) => [
        classLine('add', root, lane, {}),
        leafLine('add', lane, {}),
        ...filterLines(root, lane),
      ]),
    ]
    const operation = held(host, {
      what: `the qdisc ${root} on ${device}`,
      run: [batch(lines)],
      undo: [tc('qdisc', 'del', 'dev', device, 'root', 'handle', root)],
      gone: absentFromListing(site, ['tc', 'qdisc', 'show'], `htb ${root} dev ${device} root`),
    })
    // Deleting a root qdisc drops what is queued in it.
    const list = lister(site, device)
    const drained = async () => packetsIn(await list(), lanes).queued === 0
    return {
      ...operation,
      async apply(lifetime, signal) {
        const applied = await operation.apply(lifetime, signal)
        const drain = () => eventually(drained, { within: DRAIN, signal }).catch(() => false)
        return { undo: () => drain().then(() => applied.undo()) }
      },
    }
  }

  const fixtures = new Map(devices.map((device) => [device, rootQdisc(device)]))

  function operation(step: ShapeStep): Operation {
    const stepGroups = groups.filter(
      ({ device, key }) => step.scope.interfaces.includes(device) && key === scopeKey(step.scope),
    )
    const setTo = (effectOf: (group: Group) => Effect) =>
      batch(
        stepGroups.flatMap((group) =>
          group.lanes.flatMap((lane) => {
            if (step.effect.rate) return classLine('change', root, lane, effectOf(group))
            return lane.netem ? leafLine('change', lane, effectOf(group)) : []
          }),
        ),
      )
    const update = () => setTo((group) => merged(group.active))
    const switchOff = () => {
      for (const group of stepGroups) group.active.delete(step.effect)
      return host.exec(update())
    }
    async function look(groups = stepGroups) {
      const seen = await Promise.all(groups.map(async ({ list, lanes }) => ({ lanes, listing: await list() })))
      return {
        on: seen.every(({ listing, lanes }) => shows(listing, lanes, step.effect)),
        packets: seen.reduce((sum, { listing, lanes }) => sum + packetsIn(listing, lanes).all, 0),
      }
    }
    // True if the fault's setting is still on after its undo, and no other active fault has set it since. If the
    // interface cannot be read, deleting the root qdisc will clear it later.
    const isLeft = async (group: Group) => {
      const takenOver = () => [...group.active].some((effect) => settingOf(effect) === settingOf(step.effect))
      if (takenOver()) return false
      const { on } = await look([group]).catch(() => ({ on: false }))
      return on && !takenOver()
    }
    return {
      commands: [shellLine(setTo(() => step.effect))],
      undo: [shellLine(setTo(() => ({})))],
      traffic: scopeTraffic(site, step.scope),
      async apply() {
        for (const group of stepGroups) group.active.add(step.effect)
        // An idle qdisc counts packets too, so evidence is the growth while the fault is on.
        const before = await host
          .read(update())
          .then(() => look())
          .catch(async (error: unknown) => {
            await switchOff().catch(() => undefined)
            throw error
          })
        return {
          async evidence() {
            const { on, packets } = await look()
            if (on) return packetEvidence(packets - before.packets)
            return { state: 'lost', text: 'the qdisc does not show the fault: something else changed or removed it' }
          },
          async undo() {
            await switchOff()
            const left = await Promise.all(stepGroups.map(isLeft))
            if (!left.includes(true)) return
            const hint = `If it outlasts this run, remove it with \`tc qdisc del dev ${stepGroups[0]?.device} root\`.`
            throw new ChaosError(`Could not switch the network fault off on ${site.label}.`, hint)
          },
        }
      },
    }
  }

  return { fixtures: (step) => step.scope.interfaces.flatMap((device) => fixtures.get(device) ?? []), operation }
}
