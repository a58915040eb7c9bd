/** Cuts one of a guard's streams into answers, each ended by a line "MARK STATUS". No text is searched twice. */
export class Answers {
  private pieces: string[] = []
  private size = 0
  /** The end of the stream, which may be the start of a mark. */
  private undecided = ''
  private readonly ending: RegExp

  constructor(
    private readonly mark: string,
    private readonly kept: number,
  ) {
    this.ending = new RegExp(`\n${mark} (\\d+)\n`)
  }

  /** The answers that this text completes. */
  add(text: string): { output: string; status: number }[] {
    const parts = (this.undecided + text).split(this.ending)
    const last = parts.pop() ?? ''
    const answers = []
    for (let index = 0; index < parts.length; index += 2) {
      answers.push({ output: this.pieces.join('') + parts[index], status: Number(parts[index + 1]) })
      this.pieces = []
      this.size = 0
    }
    const decided = Math.max(0, last.length - this.mark.length - '\n 255\n'.length)
    this.undecided = last.slice(decided)
    this.pieces.push(last.slice(0, decided))
    this.size += decided
    while (this.size - (this.pieces[0]?.length ?? 0) > this.kept) {
      const dropped = this.pieces.shift() ?? ''
      this.size -= dropped.length
    }
    return answers
  }

  /** What has come since the last answer. */
  rest(): string {
    return this.pieces.join('') + this.undecided
  }
}
