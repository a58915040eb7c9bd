// What processes and disks use, read from the kernel and not from the product.
import { randomBytes } from 'node:crypto'
import { copyFileSync, existsSync, mkdirSync, readFileSync, statfsSync, writeFileSync } from 'node:fs'
import { setPriority, tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { findProcesses, findTool } from './process.js'
import { tempDir } from './scope.js'

export const MB = 2 ** 20
const TMPFS = 0x01021994

const total = (numbers) => numbers.reduce((sum, number) => sum + Number(number), 0)

/** A file of /proc/PID, which is empty once the process is gone. */
export function procFile(pid, name) {
  try {
    return readFileSync(`/proc/${pid}/${name}`, 'utf8')
  } catch {
    return ''
  }
}

const statOf = (pid) => procFile(pid, 'stat').split(') ').at(-1).split(' ')
const field = (processes, file, name) =>
  total(processes.map(({ pid }) => procFile(pid, file).match(new RegExp(`^${name}:\\s*(\\d+)`, 'm'))?.[1] ?? 0))

/** `R`, `S`, `T`…, or undefined for a process that has ended. */
export const stateOf = (pid) => statOf(pid)[0].replace('Z', '') || undefined
export const cpuTicks = (processes) => total(processes.flatMap(({ pid }) => statOf(pid).slice(11, 15)))
export const residentBytes = (processes) => field(processes, 'status', 'RssAnon') * 1024

/** What reached the device, not just the page cache; unless temporary folders are in memory and have no device. */
export function bytesMoved(processes, direction) {
  const inMemory = statfsSync(tmpdir()).type === TMPFS
  return field(processes, 'io', inMemory ? `${direction[0]}char` : `${direction}_bytes`)
}

/** The stress-ng processes that were started in a namespace; `kind` picks its `cpu`, `vm` or `hdd` workers. */
export const stressors = (namespace, kind) =>
  namespace.processes().filter(({ command }) => command.startsWith(kind ? `stress-ng-${kind}` : 'stress-ng'))

/**
 * The share of the machine that /proc/stat shows as busy, less what all processes but `workers` used: the median of
 * `seconds` readings. The workers get first call on the CPU, so that other activity does not change their load.
 */
export async function cpuShare(workers, seconds = 5) {
  for (const { pid } of workers) {
    setPriority(pid, -20)
    if (existsSync(`/proc/${pid}/autogroup`)) writeFileSync(`/proc/${pid}/autogroup`, '-20')
  }
  const read = () => {
    const ticks = readFileSync('/proc/stat', 'utf8').split(/\s+/).slice(1, 8)
    // Zombies too: their time moves to the parent only when it reaps them.
    const others = []
    findProcesses((pid) => void (workers.some((worker) => worker.pid === pid) || others.push({ pid })))
    return { all: total(ticks), busy: total(ticks) - total(ticks.slice(3, 5)) - cpuTicks(others) }
  }
  const shares = []
  for (let before = read(); shares.length < seconds;) {
    await sleep(1000)
    const now = read()
    shares.push((now.busy - before.busy) / (now.all - before.all))
    before = now
  }
  return shares.toSorted((a, b) => a - b)[Math.floor(seconds / 2)]
}

export function freeBytes(path) {
  const { bsize, bavail } = statfsSync(path)
  return bsize * bavail
}

/** Mounts a 32 MB tmpfs at `path` in a namespace. Gives the path by which this process reaches it. */
export async function mountSmallDisk(namespace, path) {
  mkdirSync(path, { recursive: true })
  await namespace.run(['mount', '-t', 'tmpfs', '-o', 'size=32m', 'tmpfs', path])
  return `/proc/${namespace.pid}/root${path}`
}

/** A copy of `sleep` under a name that no other process on the machine has. */
export function namedSleeper(t, prefix = 'idle') {
  const name = `${prefix}-${randomBytes(4).toString('hex')}`
  const path = join(tempDir(t), name)
  copyFileSync(findTool('sleep'), path)
  return { name, argv: [path, '600'] }
}
