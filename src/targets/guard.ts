// Our end of a conversation with guard.sh.
import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { readFileSync } from 'node:fs'
import type { Output } from '../model/command.js'
import type { Variables } from '../model/environment.js'
import { atMost } from '../runtime/clock.js'
import { lastLines } from '../runtime/shell.js'
import { Answers } from './answers.js'

/** The guard's shell reads its own script from the first line of input, which keeps it out of `ps`. */
export const BOOTSTRAP = ['sh', '-c', 'read -r s; eval "$(printf %b "$s")"', 'chaos-guard']

/** The status of a request that the guard did not live to answer. */
export const LOST = -1

const HEARTBEAT = 1000
// The guard enforces each step's timeout itself, so if its answer is this many heartbeats late, the guard is frozen.
const LATE = 10
// With its prefix and newline, a piece stays under the 512 bytes that POSIX writes to a pipe in one go.
const PIECE = /.{1,500}/g
const MOST_OUTPUT = 64 * 2 ** 20

const escape = (script: string) =>
  Buffer.from(script)
    .toString('latin1')
    .replace(/[^ -[\]-~]/g, (byte) => `\\0${byte.charCodeAt(0).toString(8).padStart(3, '0')}`)

const seconds = (ms: number) => Math.ceil(ms / 1000)

interface Request {
  resolve(output: Output): void
  /** How much longer to wait for the answer. In heartbeats, so that our own stall is not blamed on the guard. */
  patience: number
  stdout?: string
  stderr?: string
}

export class Guard {
  /** Resolves, with the last lines of its stderr, when the guard or the link to it is gone. */
  readonly ended: Promise<string>
  alive = true
  private readonly child: ChildProcessWithoutNullStreams
  private readonly mark = randomBytes(8).toString('hex')
  private readonly requests: Request[] = []
  private readonly unread: Record<'stdout' | 'stderr', Answers>
  private holds = 0

  /** `launcher` is a command line that ends in running BOOTSTRAP. Of a step's output, the last `kept` characters stay. */
  constructor([program = '', ...args]: string[], env: Variables, prelude: string, kept = MOST_OUTPUT) {
    this.unread = { stdout: new Answers(this.mark, kept), stderr: new Answers(this.mark, kept) }
    // Its own session: a signal to our process group must not reach it.
    this.child = spawn(program, args, { detached: true, env })
    let heartbeat: NodeJS.Timeout
    this.child.stdin.on('error', () => undefined)
    for (const stream of ['stdout', 'stderr'] as const) {
      this.child[stream].setEncoding('utf8').on('data', (text: string) => this.receive(stream, text))
    }
    this.ended = new Promise<string>((resolve) => {
      heartbeat = setInterval(() => {
        this.send('beat')
        const [current] = this.requests
        if (current && --current.patience < 0) resolve('it stopped answering')
      }, HEARTBEAT).unref()
      this.child.on('error', (error) => resolve(error.message))
      const withLastWords = () => resolve(lastLines(this.unread.stderr.rest()))
      this.child.on('close', withLastWords)
      // Something that a step started may keep the streams open.
      this.child.on('exit', () => setTimeout(withLastWords, 200).unref())
    }).then((stderr) => {
      this.alive = false
      clearInterval(heartbeat)
      for (const request of this.requests.splice(0)) request.resolve({ status: LOST, stdout: '', stderr })
      this.disconnect()
      return stderr
    })
    const script = readFileSync(new URL('./guard.sh', import.meta.url), 'utf8').replace(/^\s*#.*\n/gm, '')
    this.child.stdin.write(`${escape(`set -- ${this.mark}\n${script}`)}\n`)
    this.send('prelude', prelude)
  }

  run(script: string, timeout: number): Promise<Output> {
    return this.ask(`run 0 ${seconds(timeout)}`, timeout, script)
  }

  /** Registers an undo, and returns the way to run it now. */
  hold(undo: string, timeout: number, lifetime: number): () => Promise<Output> {
    const id = ++this.holds
    this.send(`hold ${id} ${seconds(timeout)} ${seconds(lifetime)}`, undo)
    return () => this.ask(`undo ${id}`, timeout)
  }

  /** Lets the guard go. It first undoes anything that it still holds, and needs nothing from us for that. */
  async close(): Promise<void> {
    this.child.stdin.end()
    await atMost(this.requests.length > 0 ? 0 : 500, this.ended)
    this.disconnect()
  }

  private disconnect(): void {
    for (const stream of [this.child.stdin, this.child.stdout, this.child.stderr]) stream.destroy()
    this.child.unref()
  }

  private send(message: string, script = ''): void {
    const pieces = escape(script).match(PIECE) ?? []
    if (this.child.stdin.writable)
      this.child.stdin.write(`${pieces.map((piece) => `+${piece}\n`).join('')}${message}\n`)
  }

  private async ask(message: string, timeout: number, script?: string): Promise<Output> {
    if (!this.alive) return { status: LOST, stdout: '', stderr: await this.ended }
    this.send(message, script)
    return new Promise((resolve) => this.requests.push({ resolve, patience: seconds(timeout) + LATE }))
  }

  private receive(stream: 'stdout' | 'stderr', text: string): void {
    for (const { output, status } of this.unread[stream].add(text)) {
      const request = this.requests.find((waiting) => waiting[stream] === undefined)
      if (!request) return
      request[stream] = output
      const { stdout, stderr } = request
      if (stdout === undefined || stderr === undefined) continue
      this.requests.shift()
      request.resolve({ status, stdout, stderr })
    }
  }
}
