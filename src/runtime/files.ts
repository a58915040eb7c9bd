import { randomUUID } from 'node:crypto'
import {
  closeSync,
  lstatSync,
  openSync,
  readFileSync,
  readSync,
  realpathSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { ChaosError, messageOf } from '../model/errors.js'

const START_BYTES = 64 * 1024

/** The bundle puts its launchers beside the one that started this process. */
export const bundled = (name: string) => join(dirname(realpathSync(process.argv[1] ?? '')), name)

/** The start of a file. Undefined for a link, a folder, a pipe, or a file that cannot be read. */
export function startOf(path: string, stat = lstatSync): string | undefined {
  try {
    if (!stat(path).isFile()) return undefined
    const buffer = Buffer.alloc(START_BYTES)
    const file = openSync(path, 'r')
    try {
      return buffer.toString('utf8', 0, readSync(file, buffer))
    } finally {
      closeSync(file)
    }
  } catch {
    return undefined
  }
}

/** Leaves the file whole or as it was, also when the disk is full. */
export function writeWhole(file: string, text: string, mode?: number): void {
  const draft = `${file}.${randomUUID()}`
  try {
    writeFileSync(draft, text, { mode, flag: 'wx' })
    renameSync(draft, file)
  } catch (error) {
    rmSync(draft, { force: true })
    throw error
  }
}

/** `ca` is a PEM certificate, or the path of one. */
export function certificateIn(ca: string, cwd: string): string {
  try {
    const pem = ca.includes('-----BEGIN') ? ca : readFileSync(resolve(cwd, ca), 'utf8')
    if (pem.includes('-----BEGIN')) return pem
    throw new Error(`${ca} is not PEM`)
  } catch (error) {
    throw new ChaosError(`Cannot read the ca: ${messageOf(error)}`, 'Give the path of a PEM file.')
  }
}
