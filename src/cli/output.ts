// The file that --output names.
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { codeOf, invalid, messageOf } from '../model/errors.js'
import { plain } from '../report/text.js'
import type { Flags } from './options.js'

export const existsAlready = (output: string) =>
  invalid(`${output} exists already.`, 'Choose another --output, or add --force to replace it.')

export function writeOutput(output: string, text: string, { force, json }: Flags): void {
  try {
    mkdirSync(dirname(output), { recursive: true })
    writeFileSync(output, text, { flag: force ? 'w' : 'wx' })
  } catch (error) {
    if (codeOf(error) === 'EEXIST') throw existsAlready(output)
    throw invalid(`${output} cannot be written: ${messageOf(error)}.`, 'Choose another --output.')
  }
  const stream = json ? process.stderr : process.stdout
  stream.write(`Wrote ${plain(output)}.\n`)
}
