// scan: a run whose one experiment comes from the flags.
import { existsSync } from 'node:fs'
import { savedScan, scanDocument } from '../config/scan-flags.js'
import { invalid } from '../model/errors.js'
import { exitCode } from '../model/result.js'
import { Secrets } from '../runtime/secrets.js'
import { existsAlready, writeOutput } from './output.js'
import type { Flags } from './options.js'
import { runAndShow } from './run.js'
import { warn } from './terminal.js'

function holdsSecret({ url, start }: { url: string[]; start: string[] }): boolean {
  const secrets = new Secrets(process.env)
  for (const typed of [...url, ...start]) secrets.addScript(typed)
  return [...url, ...start].some((typed) => secrets.hide(typed) !== typed && !typed.includes('${'))
}

export async function scan(flags: Flags): Promise<number> {
  const { url = [], start = [], compose, patience, accept, output, force, environment } = flags
  if (accept && output === undefined)
    throw invalid('--accept needs a file to keep the findings in.', 'Add --output FILE.')
  if (output !== undefined && !force && existsSync(output)) throw existsAlready(output)
  const wanted = { url, start, compose, patience, accept, isPlaced: environment !== undefined }
  // Before the run, since the document depends on what is running.
  const document = output === undefined ? undefined : await scanDocument(wanted)
  const result = await runAndShow(
    { ...flags, experiments: [], scan: wanted, mode: flags.dryRun ? 'plan' : 'run' },
    flags,
  )
  const learned = result.experiments[0]?.scan
  if (output === undefined || !document) return exitCode(result, flags.allow)
  if (learned && ['passed', 'failed', 'inconclusive'].includes(result.verdict)) {
    writeOutput(output, savedScan(document, learned, environment), flags)
    if (holdsSecret(wanted))
      warn(
        `${output} holds a secret as you typed it. Put a variable such as \${TOKEN} in its place before you commit it.`,
      )
  } else warn(`${output} was not written, since the scan did not get to its end.`)
  return exitCode(result, flags.allow)
}
