import * as z from 'zod'

const command = z.object({
  argv: z.array(z.string()),
  stdin: z.string().optional(),
  /**
   * Without this, a command runs as the user with next to no environment. `root` adds `sudo -n` where needed.
   * The others get the user's environment. Each has its own guard, so that a slow one holds up no other's undo.
   */
  as: z.enum(['root', 'docker', 'kubectl', 'script']).optional(),
  timeout: z.number().optional(),
})

/** How a change is taken back: known before it is made, and stored in the journal. */
export const reversalSchema = z.object({
  undo: z.array(command),
  /** The read-back: exits 0 when nothing of the change is left. */
  gone: command.optional(),
  /** How long the read-back may take to succeed. */
  patience: z.number().optional(),
})

export type Command = z.infer<typeof command>
type Reversal = z.infer<typeof reversalSchema>

export interface Change extends Reversal {
  /** Names it in messages. */
  what: string
  run: Command[]
}

export interface Output {
  status: number
  stdout: string
  stderr: string
}

/** A machine that runs commands: this one, or one reached by ssh. */
export interface Host {
  label: string
  exec(command: Command): Promise<Output>
  /** The command's output; a failure is thrown with its remedy. */
  read(command: Command): Promise<string>
  /** Fails, with the remedy, unless these programs can be run in this way. */
  need(tools: string[], as?: Command['as']): Promise<void>
  /** Journals the undo, then has the guard make the change. Returns undo-now, which throws if anything is left. */
  hold(change: Change, lifetime: number): Promise<() => Promise<void>>
}
