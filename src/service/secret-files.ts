// Secrets that a service reads from files, and so are in no variable of ours. They are read only to be masked.
import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { parseEnv } from 'node:util'
import type { Variables } from '../model/environment.js'

const LARGEST = 64 * 1024
// A sample's values are placeholders, and often ordinary words.
const DOTENV = /^\.env(?!.*\.(example|sample|template|dist)$)(\..+)?$/
// Such as SECRET_KEY=test. Masking it would take that word out of every report.
const PLACEHOLDER = /^[a-z]{1,12}$/

/** Undefined for what is unreadable, large, or no plain file: reading a named pipe would wait, or use it up. */
export function smallFile(path: string): string | undefined {
  try {
    const stats = statSync(path)
    return stats.isFile() && stats.size <= LARGEST ? readFileSync(path, 'utf8') : undefined
  } catch {
    return undefined
  }
}

/** The variables in each of a folder's `.env` files. */
export function dotenvsIn(folder: string): Variables[] {
  try {
    return readdirSync(folder)
      .filter((name) => DOTENV.test(name))
      .map((name) => parseEnv(smallFile(join(folder, name)) ?? ''))
      .map((all) => Object.fromEntries(Object.entries(all).filter(([, value = '']) => !PLACEHOLDER.test(value))))
  } catch {
    return []
  }
}
