// scan: a run whose one experiment comes from the flags.
import { existsSync } from 'node:fs'
import { savedScan } from '../config/saved-scan.js'
import { scanDocument } from '../config/scan-flags.js'
import { invalid } from '../model/errors.js'
import { exitCode } from '../model/exit-code.js'
import { Secrets } from '../runtime/secrets.js'
import { dotenvsFor } from '../service/secret-files.js'
import { existsAlready, writeOutput } from './output.js'
import type { Flags } from './options.js'
import { runAndShow } from './run.js'
import { warn } from './terminal.js'

export async function scan(flags: Flags): Promise<number> {
  const { url = [], start = [], accept, output, force, environment } = flags
  if (accept && output === undefined)
    throw invalid(
      '--accept needs a file to keep the findings in.',
      'Add --output FILE, or give a saved scan: chaos-action scan FILE --accept.',
    )
  if (output !== undefined && flags.shard)
    throw invalid('--output needs the whole scan, and a shard makes a part of it.', 'Leave --shard out.')
  if (output !== undefined && !force && existsSync(output)) throw existsAlready(output)
  const wanted = { ...flags, url, start, trials: flags.trial, isPlaced: environment !== undefined }
  const secrets = new Secrets(process.env)
  for (const variables of dotenvsFor(start, process.cwd())) secrets.addVariables(variables)
  // Before the run, since the document depends on what is running.
  const document = output === undefined ? undefined : await scanDocument(wanted, secrets)
  const result = await runAndShow(
    { ...flags, experiments: [], scan: wanted, mode: flags.dryRun ? 'plan' : 'run' },
    flags,
  )
  const learned = result.experiments[0]?.scan
  if (output === undefined || !document) return exitCode(result, flags.allow)
  if (learned && ['passed', 'failed', 'inconclusive'].includes(result.verdict)) {
    const { text, variables } = savedScan(document, learned, environment, secrets)
    writeOutput(output, text, flags)
    if (variables.length > 0)
      warn(`${output} has a variable in the place of each secret. Set ${variables.join(', ')} where it runs.`)
  } else warn(`${output} was not written, since the scan did not get to its end.`)
  return exitCode(result, flags.allow)
}
