// The Model Context Protocol on stdio. Stdout carries nothing else.
import { setImmediate as nextTurn } from 'node:timers/promises'
// Not McpServer, whose own check of the arguments answers with errors that have no kind and no hint.
import { Server } from '@modelcontextprotocol/sdk/server/index.js'
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js'
import { CallToolRequestSchema, ListToolsRequestSchema, type CallToolResult } from '@modelcontextprotocol/sdk/types.js'
import { Ending } from '../engine/ending.js'
import type { McpOptions, World } from '../engine/request.js'
import { processSignal } from '../runtime/signals.js'
import { openWorkflow } from '../github/workflow.js'
import { aborted, asChaosError, invalid, problemsOf } from '../model/errors.js'
import type { RunEvent } from '../model/events.js'
import { suggest } from '../schema/fields.js'
import { EXIT_CODES } from '../model/result.js'
import { Secrets } from '../model/secrets.js'
import { progressLine } from '../report/progress.js'
import { renderProblem } from '../report/text.js'
import { experimentTools } from './experiment-tools.js'
import { machineTools } from './machine-tools.js'
import type { Answer, Call, Tool } from './tool.js'

const PROGRESS_INTERVAL = 1000

const instructions = ({ allowRun }: McpOptions) =>
  [
    "Injects real faults and judges whether a service holds, under the team's safety policy.",
    'Start with env_info. A call only plans, and shows the commands and their undo.',
    allowRun
      ? 'With dry_run: false it runs, and answers when the run is over. Cancelling a call undoes its fault.'
      : 'This server cannot run anything: it was started without --allow-run.',
    'run_experiment describes the keys that the fault tools share. Every error has a kind and a hint.',
  ].join(' ')

/** Progress also keeps a client from timing out during a long run. */
function progressOf(send: (message: string) => void): (event: RunEvent) => void {
  let sentAt = 0
  return (event) => {
    if (event.type !== 'phase' && (event.type !== 'progress' || Date.now() - sentAt < PROGRESS_INTERVAL)) return
    sentAt = Date.now()
    send(progressLine({ ...event, type: 'progress' }).trim())
  }
}

/** Never throws. */
async function answer(work: (call: Call) => Promise<Answer>, options: McpOptions, world: World): Promise<Answer> {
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

function toolNamed(name: string, tools: Tool[]): Tool {
  const tool = tools.find(({ listing }) => listing.name === name)
  if (tool) return tool
  const names = tools.map(({ listing }) => listing.name)
  throw invalid(`This server has no tool "${name}".${suggest(name, names)}`, `Its tools are ${names.join(', ')}.`)
}

const reply = (found: Answer): CallToolResult => ({
  content: [{ type: 'text', text: JSON.stringify(found) }],
  structuredContent: found,
  isError: Boolean(found.errors?.length),
})

/** Serves until the client goes away or a signal comes, and returns once every fault is undone. */
export async function serve(options: McpOptions): Promise<number> {
  const { env, stdin, stdout, stderr } = process
  const here = { cwd: process.cwd(), env, workflow: openWorkflow(env, env.GITHUB_TOKEN || env.GH_TOKEN) }
  const tools = [...machineTools(options), ...experimentTools(options)]
  const interrupted = processSignal()
  const session = new Ending(interrupted)
  const calls = new Set<Promise<Answer>>()
  const server = new Server(
    { name: 'chaos-action', version: options.version },
    { capabilities: { tools: {} }, instructions: instructions(options) },
  )

  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: tools.map(({ listing }) => listing) }))
  server.setRequestHandler(CallToolRequestSchema, async ({ params }, { signal, sendNotification }) => {
    const ending = new Ending(session.signal)
    const cancel = () => ending.end(aborted('The client cancelled the call.'))
    // A cancellation that came in the same read as its call has fired already.
    if (signal.aborted) cancel()
    signal.addEventListener('abort', cancel)
    const progressToken = params._meta?.progressToken
    let progress = 0
    const emit = progressOf((message) => {
      if (progressToken === undefined) return
      const notice = { progressToken, progress: ++progress, message }
      sendNotification({ method: 'notifications/progress', params: notice }).catch(() => undefined)
    })
    const work = (call: Call) => toolNamed(params.name, tools).call(params.arguments ?? {}, call)
    const pending = answer(work, options, { ...here, signal: ending.signal, emit })
    calls.add(pending)
    const found = await pending
    calls.delete(pending)
    // Nobody may hear this answer, and it may hold a command that removes a fault by hand.
    if (ending.signal.aborted) for (const problem of found.errors ?? []) stderr.write(`${renderProblem(problem)}\n`)
    ending.close()
    return reply(found)
  })

  const hangUp = () => session.end(aborted('The client closed the connection.'))
  server.onclose = hangUp
  stdin.on('end', hangUp).on('error', hangUp)
  stdout.on('error', hangUp)
  const ended = new Promise((resolve) => session.signal.addEventListener('abort', resolve))
  await server.connect(new StdioServerTransport())
  await ended
  while (calls.size > 0) await Promise.all(calls)
  // Lets the last answers reach a client that still listens.
  await nextTurn()
  await server.close()
  return interrupted.aborted ? EXIT_CODES.aborted : 0
}
