// What programs print: kept within bounds, and searched for the line that says what went wrong.
import { formatBytes } from '../schema/units.js'
import { BINARY, clip } from './printable.js'

// A cut may halve a secret, which can then not be recognised. So this much beside each cut goes, after masking.
const MARGIN = 8 * 1024
const HEAD = 32 * 1024 + MARGIN
const TAIL = 256 * 1024 + MARGIN
const RECENT = 3000
// How long a program may take to end once it has given up.
const LINGERING = 10_000
const MARK_EVERY = 250
const LONGEST_LINE = 300
const EXCERPT = 20

/** Without its first line, which a cut has broken, unless that is all that there is. */
const fromWholeLine = (text: string) => text.slice(text.indexOf('\n') + 1)

/** Keeps the start and the end of a stream of any length. */
export class Capture {
  private head = ''
  private tail = ''
  private length = 0
  /** How much had been printed at each of the last few moments. */
  private marks: { time: number; length: number }[] = []

  constructor(
    private readonly mask: (text: string) => string,
    private readonly now: () => number,
  ) {}

  readonly add = (text: string): void => {
    const time = this.now()
    if (time - (this.marks.at(-1)?.time ?? -Infinity) >= MARK_EVERY) {
      this.marks = [...this.marks.filter((mark) => mark.time >= time - LINGERING), { time, length: this.length }]
    }
    if (this.head.length < HEAD) this.head += text.slice(0, HEAD - this.head.length)
    this.length += text.length
    this.tail += text
    if (this.tail.length > 2 * (HEAD + TAIL)) this.tail = this.tail.slice(-(HEAD + TAIL))
  }

  /** The last so many characters. */
  end(count: number): string {
    const masked = this.mask(this.tail.slice(-TAIL)).trimEnd()
    const start = Math.max(masked.length - count, this.length > TAIL ? MARGIN : 0)
    return start > 0 ? fromWholeLine(masked.slice(start)) : masked
  }

  recent(span = RECENT): string {
    const first = this.marks.find(({ time }) => time >= this.now() - span)
    if (!first) return ''
    // By whole lines of masked text, since the mark may lie in the middle of a secret.
    const lines = this.tail
      .slice(first.length - this.length)
      .trimEnd()
      .split('\n').length
    return this.end(TAIL).split('\n').slice(-lines).join('\n')
  }

  all(): string {
    if (this.length <= HEAD + TAIL) return this.mask(this.tail).trimEnd()
    const gap = `[… about ${formatBytes(this.length - HEAD - TAIL + 2 * MARGIN)} left out …]`
    return [this.mask(this.head).slice(0, -MARGIN), gap, this.end(TAIL)].join('\n')
  }
}

const linesOf = (output: string) => output.split('\n').map((line) => clip(line, LONGEST_LINE))

export const lastLinesOf = (output: string) => linesOf(output).slice(-EXCERPT).join('\n')

// Stack frames and dumped objects are indented, so the message is the last line at the margin that names an error.
// Perl and Ruby name the place instead.
const ERROR =
  /^(?=\S).*((error|exception)\b[^\s:]*( \[\w+\])?:|\b(error|fatal|panic(ked)?)\b|\bfailed:| line \d+\.$|:\d+:in [`'])/i
// What runtimes and script runners add after the program's own last words.
const EPILOGUE =
  /^(Node\.js v\d|Emitted 'error' event|npm |error Command failed|info Visit|make\S* \*\*\*| ?ELIFECYCLE|\W*$)/

// Node says so, below the stack, if nothing listened for the error.
const EMITTED = /^Emitted 'error' event/

// What Node, Go, the JVM, Rust and a shell print only when a whole process dies.
const FATAL =
  /^(Node\.js v\d|panic: |fatal error: |Exception in thread "main"|thread 'main'.* panicked|Killed$|Aborted\b|Segmentation fault)/m

// What Python prints for a child process that dies, and what a master or a runner says of one.
const CHILD_DIED =
  /^Process .+:\nTraceback |\bexited with (code|status) [1-9]|\bapp crashed\b|\b(on|to) signal (6|7|11)\b|\bSIG(SEGV|BUS)\b/m

// What a master says when it kills a worker whose request took too long. That ends the request, and is no crash.
const WORKER_TIMEOUT =
  /WORKER TIMEOUT|execution timed out|HARAKIRI|timed out worker|worker\b.*\btime(d )?out\b.*\bkilling/i

const GIVING_UP = /\b(fatal|critical|unrecoverable|uncaught|unhandled)/i

export const namesError = (line = '') => ERROR.test(line)

export const showsFatalError = (output: string) => FATAL.test(output) || CHILD_DIED.test(output)

export const showsWorkerTimeout = (output: string) => WORKER_TIMEOUT.test(output)

/** The line that best says why a program ended, and a few lines that hold it. */
export function lastWords(output: string): { error?: string; excerpt: string } {
  const all = linesOf(output)
  const lines = all.slice(Math.max(0, all.lastIndexOf(BINARY)))
  const isOwn = (line: string) => !EPILOGUE.test(line)
  const named = lines.findLastIndex((line) => isOwn(line) && ERROR.test(line))
  const error = (lines[named] ?? lines.findLast(isOwn))?.trim().replace(/^<ref \*\d+> /, '')
  const buried = named >= 0 && named < lines.length - EXCERPT
  const cut = named + EXCERPT / 2
  const emitter = lines.slice(cut, -3).find((line) => EMITTED.test(line)) ?? []
  const shown = buried ? [...lines.slice(named, cut), '…', emitter, ...lines.slice(-3)].flat() : lines.slice(-EXCERPT)
  return { error, excerpt: shown.join('\n') }
}

/** Of a program that has just ended. An older error is its cause only if it said that it was giving up. */
export function wordsBeforeExit(printed: Pick<Capture, 'recent'>): ReturnType<typeof lastWords> {
  const [words, longer] = [lastWords(printed.recent()), printed.recent(LINGERING)]
  return !namesError(words.error) && GIVING_UP.test(longer) ? lastWords(longer) : words
}
