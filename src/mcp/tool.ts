// What a tool is, and the arguments that several tools share.
import * as z from 'zod'
import type { McpOptions, World } from '../engine/request.js'
import { ChaosError, InvalidInput } from '../model/errors.js'
import type { Problem } from '../model/result.js'
import type { ObjectSchema } from './schemas.js'

export interface Call {
  options: McpOptions
  world: World
  warn: (message: string) => void
}

/** Any error makes the call a failure. */
export type Answer = { errors?: Problem[]; warnings?: string[] } & Record<string, unknown>

export interface Tool {
  name: string
  description: string
  /** More on how to call it, which only `describe` gives. */
  guide?: string
  input: ObjectSchema
  output: ObjectSchema
  /** The part of `output` that the list gives, for the many tools that would each repeat the whole. */
  listedOutput?: ObjectSchema
  annotations: { readOnlyHint: boolean; destructiveHint: boolean; idempotentHint?: boolean }
  call(given: Record<string, unknown>, call: Call): Answer | Promise<Answer>
}

export const READ_ONLY = { readOnlyHint: true, destructiveHint: false }

/** A server that can only plan says so, which spares its user a prompt for each call. */
export const changing = ({ allowRun }: McpOptions) =>
  allowRun ? { readOnlyHint: false, destructiveHint: true } : READ_ONLY

export const consent = {
  dry_run: z.boolean().default(true).describe('false does it for real'),
  confirm: z.boolean().default(false).describe('The user has agreed'),
}

export const CONFIRM_HINT = 'Ask the user, then call again with confirm: true.'

export const runRefusal = ({ allowRun }: McpOptions) =>
  allowRun
    ? undefined
    : new ChaosError(
        'This server only plans: it was started without --allow-run.',
        'Leave out dry_run to get a plan, or ask the user to restart the server with --allow-run.',
        { verdict: 'blocked' },
      )

export function parseArguments<T>(schema: z.ZodType<T>, given: unknown): T {
  const parsed = schema.safeParse(given)
  if (parsed.success) return parsed.data
  // After a wrong type, zod goes on to hold a text against a list's limits.
  const { issues } = parsed.error
  const firsts = issues.filter(({ path }, index) => path.join() !== issues[index - 1]?.path.join())
  throw new InvalidInput(
    firsts.map(({ path, message }) => ({
      message: `${path.join('.') || 'The arguments'}: ${message}.`,
      hint: "Follow the tool's input schema.",
      kind: 'user_fixable',
    })),
  )
}
