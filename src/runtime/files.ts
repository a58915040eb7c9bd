import { readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { ChaosError, messageOf } from '../model/errors.js'

/** Leaves the file whole or as it was, also when the disk is full. */
export function writeWhole(file: string, text: string, mode?: number): void {
  const draft = `${file}.${process.pid}`
  try {
    writeFileSync(draft, text, { mode })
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
