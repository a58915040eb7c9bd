// The Model Context Protocol on stdio. Stdout carries nothing else.
import { setImmediate as nextTurn } from 'node:timers/promises'
import {
  ProtocolError,
  ProtocolErrorCode,
  Server,
  type CallToolResult,
  type ServerContext,
} from '@modelcontextprotocol/server'
import { serveStdio, StdioServerTransport } from '@modelcontextprotocol/server/stdio'
import type { McpOptions, World } from '../engine/request.js'
import { openWorkflow } from '../github/workflow.js'
import { aborted, asChaosError, problemsOf } from '../model/errors.js'
import type { RunEvent } from '../model/events.js'
import { EXIT_CODES } from '../model/verdict.js'
import { progressLine, trialsLine } from '../report/progress.js'
import { renderProblem } from '../report/text.js'
import { AbortScope, whenAborted } from '../runtime/abort-scope.js'
import { Secrets } from '../runtime/secrets.js'
import { processSignal } from '../runtime/signals.js'
import { listing, toolNamed, toolsFor } from './catalog.js'
import type { Answer, Call, Tool } from './tool.js'

type Work = (call: Call) => Answer | Promise<Answer>

const PROGRESS_INTERVAL = 1000

const instructions = ({ allowRun }: McpOptions) =>
  [
    "Injects real faults and judges whether a service holds, under the team's safety policy.",
    'Start with env_info. A call only plans, and shows the commands and their undo.',
    allowRun
      ? 'With dry_run: false it runs, and answers when the run is over. Cancelling a call undoes its fault.'
      : 'This server cannot run anything: it was started without --allow-run.',
    "describe explains a tool's arguments, and the keys that the fault tools share. Every error has a kind and a hint.",
  ].join(' ')

/** Sends a run's events to a client that asked for progress, which also keeps it from timing out during a long run. */
function progressFor({ mcpReq: request }: ServerContext): (event: RunEvent) => void {
  const progressToken = request._meta?.progressToken
  let progress = 0
  let sentAt = 0

  function send(message: string) {
    if (progressToken === undefined) return
    progress += 1
    const params = { progressToken, progress, message }
    request.notify({ method: 'notifications/progress', params }).catch(() => undefined)
  }

  return (event) => {
    if (event.type === 'step') return send(event.text)
    const isDue = Date.now() - sentAt >= PROGRESS_INTERVAL
    if (event.type === 'phase' || ((event.type === 'progress' || event.type === 'trials') && isDue)) {
      sentAt = Date.now()
      send((event.type === 'trials' ? trialsLine(event) : progressLine({ ...event, type: 'progress' })).trim())
    }
  }
}

/** Never throws: a failure becomes an answer with `errors`. */
async function answer(work: Work, options: McpOptions, world: World): Promise<Answer> {
  const warnings: string[] = []
  const warn = (message: string) => void warnings.push(message)
  const emit = (event: RunEvent) => (event.type === 'warning' ? warn(event.message) : world.emit(event))
  try {
    return { ...(await work({ options, world: { ...world, emit }, warn })), warnings }
  } catch (cause) {
    const error = asChaosError(cause)
    return new Secrets(world.env).hide({ verdict: error.verdict, errors: problemsOf(error), warnings })
  }
}

/** The protocol makes an unknown tool an error of the request, and not an answer. */
function calledTool(name: string, tools: Tool[]): Tool {
  try {
    return toolNamed(name, tools)
  } catch (error) {
    const { message, hint } = asChaosError(error)
    throw new ProtocolError(ProtocolErrorCode.InvalidParams, `${message} ${hint}`)
  }
}

const reply = (found: Answer): CallToolResult => ({
  content: [{ type: 'text', text: JSON.stringify(found) }],
  structuredContent: found,
  isError: Boolean(found.errors?.length),
})

/** Serves until the client goes away or a signal comes, and returns once every fault is undone. */
export async function serve(options: McpOptions): Promise<number> {
  const { env, stdin, stderr } = process
  const here = { cwd: process.cwd(), env, workflow: openWorkflow(env, env.GITHUB_TOKEN || env.GH_TOKEN) }
  const tools = toolsFor(options)
  const interrupted = processSignal()
  const session = new AbortScope(interrupted)
  const calls = new Set<Promise<Answer>>()

  async function perform(work: Work, context: ServerContext): Promise<Answer> {
    const scope = new AbortScope(session.signal)
    whenAborted(context.mcpReq.signal, () => scope.end(aborted('The client cancelled the call.')))
    const pending = answer(work, options, { ...here, signal: scope.signal, emit: progressFor(context) })
    calls.add(pending)
    const found = await pending
    calls.delete(pending)
    // The client may be gone, and an error may hold the command that removes a fault by hand.
    if (scope.signal.aborted) for (const problem of found.errors ?? []) stderr.write(`${renderProblem(problem)}\n`)
    scope.close()
    return found
  }

  function createServer() {
    const server = new Server(
      { name: 'chaos-action', version: options.version },
      { capabilities: { tools: {} }, instructions: instructions(options) },
    )
    server.setRequestHandler('tools/list', () => ({ tools: tools.map(listing) }))
    server.setRequestHandler('tools/call', async ({ params }, context) => {
      const tool = calledTool(params.name, tools)
      const work: Work = (call) => tool.call(params.arguments ?? {}, call)
      return reply(await perform(work, context))
    })
    return server
  }

  const hangUp = () => session.end(aborted('The client closed the connection.'))
  stdin.on('error', hangUp)
  // The transport closes itself when a pipe ends or breaks, which would drop the answers to open calls.
  // So that only ends the session, and the transport is closed below.
  const transport = new StdioServerTransport()
  const closeTransport = transport.close.bind(transport)
  transport.close = () => Promise.resolve(hangUp())
  serveStdio(createServer, { transport })

  await new Promise<void>((resolve) => whenAborted(session.signal, resolve))
  while (calls.size > 0) await Promise.all(calls)
  // Lets the last answers reach a client that still listens.
  await nextTurn()
  await closeTransport()
  return interrupted.aborted ? EXIT_CODES.aborted : 0
}
