import type { Command } from '../model/command.js'
import type { Variables } from '../model/environment.js'

/** The one place where text is quoted for `sh`. */
export const quote = (word: string) =>
  /^[\w@%+:,./-][\w@%+:,./=-]*$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`

export const words = (argv: string[]) => argv.map(quote).join(' ')

/** Lines of `sh` that export those of the variables that it can hold. */
export const exportsOf = (env: Variables) =>
  Object.entries(env).flatMap(([name, value]) =>
    value !== undefined && /^[a-z_]\w*$/i.test(name) ? `command export ${name}=${quote(value)} 2>/dev/null` : [],
  )

export const sh = (script: string, as?: Command['as']): Command => ({ argv: ['sh', '-c', script], as })

/** The command as a line of `sh`: what the guard runs and what a plan shows. */
export function shellLine({ argv, stdin }: Command): string {
  if (stdin === undefined)
    return argv.length === 3 && argv[0] === 'sh' && argv[1] === '-c' ? `(${argv[2]})` : words(argv)
  let end = 'EOF'
  while (stdin.split('\n').includes(end)) end += '_'
  return `${words(argv)} <<'${end}'\n${stdin}\n${end}`
}

export const lastLines = (text: string, count = 3) =>
  text.trim().slice(-4000).split(/\r*\n/).slice(-count).join(' ').slice(-600)
