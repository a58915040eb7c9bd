// Secrets that a service reads from files, and so are in no variable of ours. They are read only to be masked.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import type { Variables } from '../model/environment.js'
import { readingsOf } from './dotenv.js'

const LARGEST = 256 * 1024
// A sample's values are placeholders, and often ordinary words.
const DOTENV = /^(?!.*\b(example|sample|template|dist)\b)(\.env[.-].+|.*\.env|\.envrc)$/
// A file of any name that a command reads its variables from.
const SOURCED = /(?:(?<![^\s;&(])(?:\.|source) +|--env[-_]file[= ])["']?([\w./-]+)/g
// Such as SECRET_KEY=test. Masking it would take that word out of every report.
const PLACEHOLDER =
  /^(test(ing)?|dev(elopment)?|local(host)?|secret|password|pass|token|example|sample|default|dummy|fake|demo|none|empty|unused|admin|root|user|guest|postgres|mysql|redis|mongo)$/

/** Undefined for what is unreadable, large, or no plain file: reading a named pipe would wait, or use it up. */
export function smallFile(path: string): string | undefined {
  try {
    const stats = statSync(path)
    return stats.isFile() && stats.size <= LARGEST ? readFileSync(path, 'utf8') : undefined
  } catch {
    return undefined
  }
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder)
  } catch {
    return []
  }
}

/** The working folder, and each that a command names or has a file from, as in `cd api` or `node api/server.js`. */
function foldersOf(commands: string[], cwd: string): string[] {
  const paths = commands.flatMap((command) => command.match(/[\w./-]+/g) ?? []).map((word) => resolve(cwd, word))
  const named = paths.filter((path) => path.startsWith(join(cwd, '/')) && existsSync(path))
  return [...new Set([cwd, ...named, ...named.map(dirname)])]
}

/** The variables in each `.env` file that these commands are likely to read, less those whose value is a file's path. */
export function dotenvsFor(commands: string[], cwd: string): Variables[] {
  const sourced = commands.flatMap((command) => [...command.matchAll(SOURCED)].map(([, path = '']) => path))
  const files = foldersOf(commands, cwd).flatMap((folder) =>
    [...namesIn(folder).filter((name) => DOTENV.test(name)), ...sourced].map((name) => resolve(folder, name)),
  )
  return [...new Set(files)].flatMap((file) =>
    readingsOf(smallFile(file) ?? '')
      .filter(([, value]) => !PLACEHOLDER.test(value) && !existsSync(resolve(dirname(file), value)))
      .map(([name, value]) => ({ [name]: value })),
  )
}
