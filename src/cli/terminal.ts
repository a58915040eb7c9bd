// Where the CLI's words go.
import { asChaosError, problemsOf } from '../model/errors.js'
import type { RunEvent } from '../model/events.js'
import type { Problem } from '../model/result.js'
import { EXIT_CODES } from '../model/verdict.js'
import { logLines } from '../report/progress.js'
import { plain, renderProblem } from '../report/text.js'
import { showLive } from './live.js'

export const print = (text: string) => void process.stdout.write(`${text}\n`)
export const printJson = (value: unknown) => print(JSON.stringify(value, null, 2))
export const warn = (message: string) => void process.stderr.write(`Warning: ${plain(message)}\n`)

export const hasColor = (stream: NodeJS.WriteStream) => stream.isTTY && stream.hasColors()

export function printProblems(problems: Problem[]): void {
  for (const problem of problems) process.stderr.write(`${renderProblem(problem)}\n`)
}

/** Reports what a command threw, and returns its exit code. */
export function printFailure(cause: unknown, json = false): number {
  const error = asChaosError(cause)
  if (json) printJson({ verdict: error.verdict, errors: problemsOf(error) })
  else printProblems(problemsOf(error))
  return EXIT_CODES[error.verdict]
}

/** On a terminal, a scan's table and a last line that are redrawn; in CI or a pipe, plain lines. */
export function showEvents(stream: NodeJS.WriteStream): (event: RunEvent) => void {
  const lineFor = logLines(hasColor(stream), Date.now)
  const log = (event: RunEvent) => {
    const text = lineFor(event)
    if (text !== undefined) (event.type === 'warning' ? process.stderr : stream).write(`${text}\n`)
  }
  return stream.isTTY && !process.env.CI && process.env.TERM !== 'dumb' ? showLive(stream, log) : log
}

export async function ask(question: string): Promise<boolean> {
  const { createInterface } = await import('node:readline')
  const prompt = createInterface({ input: process.stdin, output: process.stderr })
  // The prompt takes Ctrl-C for itself.
  prompt.on('SIGINT', () => (prompt.close(), process.emit('SIGINT', 'SIGINT')))
  const answer = await new Promise<string>((resolve) => {
    prompt.on('close', () => resolve('')).question(`${plain(question)} [y/N] `, resolve)
  })
  prompt.close()
  return /^y(es)?$/i.test(answer.trim())
}
