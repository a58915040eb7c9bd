// From a file's bytes to its text, however an editor saved it.
import { readFileSync, statSync } from 'node:fs'
import { dirname, isAbsolute, relative, resolve, sep } from 'node:path'
import { codeOf, InvalidInput, messageOf } from '../model/errors.js'
import { MB } from '../schema/units.js'

const refuse = (file: string, message: string, hint: string, line?: number) =>
  new InvalidInput([{ file, line, message, hint, kind: 'user_fixable' }])

const tooLarge = (file: string) =>
  refuse(file, 'The file is larger than the limit of 1 MiB.', 'Split it into several files.')

/** Undefined when there is no such file. */
export function readBytes(path: string, file: string): Buffer | undefined {
  try {
    const stats = statSync(path)
    if (stats.size > MB) throw tooLarge(file)
    if (stats.isDirectory() || stats.isCharacterDevice()) throw new Error('it is not a file')
    return readFileSync(path)
  } catch (error) {
    if (error instanceof InvalidInput) throw error
    if (codeOf(error) === 'ENOENT') return undefined
    throw refuse(
      file,
      `The file cannot be read: ${codeOf(error) ?? messageOf(error)}.`,
      'Check its path and its permissions.',
    )
  }
}

function encodingOf([first, second]: Buffer): string {
  // Without a byte-order mark, UTF-16 shows in the zero half of its first character.
  if ((first === 0xfe && second === 0xff) || first === 0) return 'utf-16be'
  return (first === 0xff && second === 0xfe) || second === 0 ? 'utf-16le' : 'utf-8'
}

export function decode(bytes: Buffer, file: string): string {
  if (bytes.length > MB) throw tooLarge(file)
  const text = new TextDecoder(encodingOf(bytes))
    .decode(bytes)
    // Files joined with `cat` have a mark at the start of each part.
    .replace(/^\uFEFF+/gm, '')
    .replace(/\r+\n|\r/g, '\n')
  const lineOf = (index: number) => text.slice(0, index).split('\n').length
  const garbled = text.search(/[\uFFFD\0]/)
  if (garbled >= 0) throw refuse(file, 'The file is not UTF-8 or UTF-16 text.', 'Save it as UTF-8.', lineOf(garbled))
  const spaced = text.search(/^ *(- *)?([\w-]+:)?[\u00A0\u2007\u202F\u3000]/m)
  if (spaced >= 0) {
    throw refuse(
      file,
      'This line has a no-break space where YAML needs a plain one.',
      'Use plain spaces.',
      lineOf(spaced),
    )
  }
  return text
}

/** From the folder, if it is inside it. Else it stays absolute. */
export function displayPath(cwd: string, path: string): string {
  const inside = relative(cwd, path)
  return inside.split(sep)[0] === '..' || isAbsolute(inside) ? path : inside.split(sep).join('/')
}

/** Where a path in the file `from` may lead: beside that file, or from the working folder. */
export const besideOrHere = (path: string, from: string, cwd: string) => [
  resolve(cwd, dirname(from), path),
  resolve(cwd, path),
]
