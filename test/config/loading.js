import { parseSources } from '../../src/config/document.js'
import { readExperiment } from '../../src/config/experiment.js'
import { decode } from '../../src/config/text.js'
import { InvalidInput } from '../../src/model/errors.js'
import { Secrets } from '../../src/runtime/secrets.js'

/** The experiments in a file's text or bytes, or in an object saved as JSON. */
export function load(content, env = {}) {
  const bytes = Buffer.isBuffer(content)
    ? content
    : Buffer.from(typeof content === 'string' ? content : JSON.stringify(content))
  const reading = { cwd: '/nowhere', env, secrets: new Secrets() }
  return parseSources(decode(bytes, 'chaos.yml'), 'chaos.yml').map((source) => readExperiment(source, reading))
}

/** Each mistake as `line:column message hint`; none if it loads. Any other failure is thrown. */
export function mistakesIn(content, env) {
  try {
    load(content, env)
    return []
  } catch (error) {
    if (!(error instanceof InvalidInput)) throw error
    return error.problems.map(({ line, column, message, hint }) => `${line}:${column ?? 1} ${message} ${hint}`)
  }
}

/** What an experiment means, without where and how it was written. */
export function meaning(experiment) {
  const written = ['line', 'digest', 'document', 'parameters', 'text']
  return JSON.parse(JSON.stringify(experiment, (key, value) => (written.includes(key) ? undefined : value)))
}
