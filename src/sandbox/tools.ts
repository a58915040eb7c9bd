import { execFile } from 'node:child_process'
import { lastLines } from '../runtime/shell.js'
import { toolVariables } from './privileges.js'

/** Gives what the program printed. Throws with what it complained of. */
export const runTool = ([program = '', ...args]: string[], input = '') =>
  new Promise<string>((resolve, reject) => {
    const env = toolVariables(process.env)
    const child = execFile(program, args, { env, maxBuffer: Infinity }, (error, stdout, stderr) =>
      error ? reject(new Error(`${program}: ${lastLines(stderr) || error.message}`)) : resolve(stdout),
    )
    child.stdin?.on('error', () => undefined).end(input)
  })
