// Shaping with tc. An htb root without a default class leaves all other traffic alone.
import { createHash } from 'node:crypto'
import { sh, shellLine, words, type Command } from '../model/command.js'
import { ChaosError, invalid } from '../model/errors.js'
import { merged, overlap, scopeKey, type Effect } from '../model/network.js'
import type { ShapeStep } from '../model/step.js'
import { inNetwork, type MachineSite } from '../model/target.js'
import { eventually } from '../model/wait.js'
import { held, packetEvidence, type Driver, type Operation } from './driver.js'
import { classLine, filterLines, leafLine, spareLines, usesNetem, type Lane } from './tc-rules.js'

/** The steps that share a scope on one interface. */
interface Group {
  device: string
  steps: ShapeStep[]
  lanes: Lane[]
  active: Set<Effect>
}

const DRAIN = 300

/** What tc calls the one thing that a fault sets. */
const settingOf = (effect: Effect) => (effect.latency ? 'delay' : Object.keys(effect).join())

function groupsOn(device: string, all: ShapeStep[], root: string): Group[] {
  const here = all.filter((step) => step.scope.interfaces.includes(device))
  const keys = [...new Set(here.map((step) => scopeKey(step.scope)))]
  return keys.map((key, index) => {
    const steps = here.filter((step) => scopeKey(step.scope) === key)
    const [{ scope }] = steps as [ShapeStep]
    if (here.some((other) => !steps.includes(other) && overlap(scope, other.scope))) {
      throw invalid(
        `Two network faults match some of the same traffic on ${device}.`,
        'Give them one scope, or separate ones.',
      )
    }
    const effect = merged(steps.map((step) => step.effect))
    if (effect.duplicate && here.some((other) => !steps.includes(other) && usesNetem(other.effect))) {
      const message = `The kernel refuses network_duplicate on ${device} beside a network fault with another scope.`
      throw invalid(message, 'Give the faults the same scope, or put them in separate experiments.')
    }
    const lane = (offset: number, ends: Lane['ends'], netem: boolean, delayShare = 1): Lane => {
      const minor = (0x10 + index * 2 + offset).toString(16)
      return { device, classId: `${root}${minor}`, leaf: `b${minor}:`, ends, scope, netem, delayShare }
    }
    const netem = usesNetem(effect)
    // Both halves of a round trip cross lo. With ports, only requests are delayed; without, each half gets half.
    const lanes =
      device === 'lo' && scope.ports.length > 0
        ? [lane(0, ['dst'], netem), ...(effect.rate ? [lane(1, ['src'], false)] : [])]
        : [lane(0, ['dst', 'src'], netem, device === 'lo' ? 0.5 : 1)]
    return { device, steps, lanes, active: new Set() }
  })
}

export const tcDriver: Driver<ShapeStep> = async (steps, { site: anywhere, tag }) => {
  const site = anywhere as MachineSite
  const { host } = site
  const tc = (...args: string[]) => inNetwork(site, { argv: ['tc', ...args] })
  const batch = (lines: string[]): Command => ({ ...tc('-batch', '-'), stdin: lines.join('\n') })
  // An unusual handle that the undo names, so that it can only ever delete this run's qdisc.
  const root = `c${createHash('sha256').update(tag).digest('hex').slice(0, 3)}:`
  const devices = [...new Set(steps.flatMap((step) => step.scope.interfaces))]
  const groups = devices.flatMap((device) => groupsOn(device, steps, root))

  for (const device of devices) {
    const [, kind, handle] = /^qdisc (\S+) (\S+) root/m.exec(await host.read(tc('qdisc', 'show', 'dev', device))) ?? []
    if (handle === undefined || handle === '0:') continue
    throw new ChaosError(
      `${device} on ${site.label} has a root qdisc that somebody configured (${kind} ${handle}), and it will not be replaced.`,
      `Choose another \`interface\`, use \`proxy\`, or remove it with \`tc qdisc del dev ${device} root\`.`,
    )
  }

  /** What tc says of a group's leaves. */
  async function leaves({ device, lanes }: Group): Promise<string[]> {
    const qdiscs = (await host.read(tc('-s', 'qdisc', 'show', 'dev', device))).split(/^qdisc /m)
    return qdiscs.filter((text) => lanes.some((lane) => text.includes(` ${lane.leaf} parent ${lane.classId} `)))
  }

  function plumb(device: string): Operation {
    const own = groups.filter((group) => group.device === device)
    const lanes = own.flatMap((group) => group.lanes)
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
      gone: sh(`! ${words(tc('qdisc', 'show', 'dev', device).argv)} 2>/dev/null | grep -q 'htb ${root} root'`, 'root'),
    })
    // Deleting a root qdisc drops what is queued in it.
    const drained = async () => !/backlog \S+ [1-9]/.test((await Promise.all(own.map(leaves))).join())
    return {
      ...operation,
      async apply(lifetime, signal) {
        const applied = await operation.apply(lifetime, signal)
        const drain = () => eventually(drained, { within: DRAIN, signal }).catch(() => false)
        return { undo: () => drain().then(() => applied.undo()) }
      },
    }
  }

  const plumbing = new Map(devices.map((device) => [device, plumb(device)]))

  function operation(step: ShapeStep): Operation {
    const own = groups.filter((group) => group.steps.includes(step))
    const setTo = (effectOf: (group: Group) => Effect) =>
      batch(
        own.flatMap((group) =>
          group.lanes.flatMap((lane) => {
            if (step.effect.rate) return classLine('change', root, lane, effectOf(group))
            return lane.netem ? leafLine('change', lane, effectOf(group)) : []
          }),
        ),
      )
    const update = () => setTo((group) => merged(group.active))
    const switchOff = () => {
      for (const group of own) group.active.delete(step.effect)
      return host.exec(update())
    }
    // An idle qdisc counts packets too, so evidence is the growth while the fault is on.
    const packets = async () => {
      const text = (await Promise.all(own.map(leaves))).join()
      const counts = [...text.matchAll(/(\d+) pkt \(dropped (\d+).*\n\s*backlog \S+ (\d+)p/g)]
      return counts.flatMap((match) => match.slice(1)).reduce((sum, count) => sum + Number(count), 0)
    }
    const isOn = async (group: Group) => {
      if (!step.effect.rate) {
        return (await leaves(group)).some((text) => text.split('\n')[0]?.includes(` ${settingOf(step.effect)} `))
      }
      const classes = await host.read(tc('class', 'show', 'dev', group.device))
      return classes
        .split('\n')
        .some((text) => group.lanes.some((lane) => text.includes(` ${lane.classId} `)) && !text.includes('100Gbit'))
    }
    // The next fault of this type may have taken over. If the interface cannot be read, the plumbing's read-back decides.
    const isLeft = async (group: Group) => {
      const takenOver = () => [...group.active].some((effect) => settingOf(effect) === settingOf(step.effect))
      return !takenOver() && (await isOn(group).catch(() => false)) && !takenOver()
    }
    return {
      commands: [shellLine(setTo(() => step.effect))],
      undo: [shellLine(setTo(() => ({})))],
      async apply() {
        for (const group of own) group.active.add(step.effect)
        const before = await host
          .read(update())
          .then(packets)
          .catch(async (error: unknown) => {
            await switchOff().catch(() => undefined)
            throw error
          })
        return {
          async evidence() {
            if ((await Promise.all(own.map(isOn))).every(Boolean)) return packetEvidence((await packets()) - before)
            return { landed: false, text: 'the qdisc does not show the fault: something else changed or removed it' }
          },
          async undo() {
            await switchOff()
            if (!(await Promise.all(own.map(isLeft))).includes(true)) return
            const hint = `If it outlasts this run, remove it with \`tc qdisc del dev ${own[0]?.device} root\`.`
            throw new ChaosError(`Could not switch the network fault off on ${site.label}.`, hint)
          },
        }
      },
    }
  }

  return { plumbing: (step) => step.scope.interfaces.flatMap((device) => plumbing.get(device) ?? []), operation }
}
