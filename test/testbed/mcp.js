import { join } from 'node:path'
import { Client } from '@modelcontextprotocol/client'
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio'
import { Client as OlderClient } from '@modelcontextprotocol/sdk/client/index.js'
import { StdioClientTransport as OlderTransport } from '@modelcontextprotocol/sdk/client/stdio.js'
import Ajv from 'ajv/dist/2020.js'
import { BUNDLE } from './product.js'

export const IDENTITY = { name: 'test', version: '1' }

/** The protocol lost its `initialize` handshake in 2026, so there is an SDK client from each side of that change. */
export const CLIENTS = {
  current(server) {
    const client = new Client(IDENTITY, { versionNegotiation: { mode: 'auto' } })
    const callTool = (params, options) => client.callTool(params, options)
    return { client, callTool, transport: new StdioClientTransport(server) }
  },
  older(server) {
    const client = new OlderClient(IDENTITY)
    const callTool = (params, options) => client.callTool(params, undefined, options)
    return { client, callTool, transport: new OlderTransport(server) }
  },
}

const ajv = new Ajv({ allowUnionTypes: true })

/** One of CLIENTS, talking to the bundle in a workspace, and in a `namespace` if there is one. */
export async function connectMcp(t, createClient, { workspace, namespace, flags = [] }) {
  const argv = [process.execPath, join(BUNDLE, 'cli.js'), 'mcp', ...flags]
  const [command, ...args] = namespace?.wrap(argv, workspace.dir) ?? argv
  const server = { command, args, cwd: workspace.dir, env: workspace.environment(), stderr: 'ignore' }
  const { client, callTool, transport } = createClient(server)
  const noise = []
  client.onerror = (error) => noise.push(error.message)
  t.onTestFinished(() => client.close())
  await client.connect(transport)
  // From here on the client checks answers against the listed schemas.
  const { tools } = await client.listTools()

  /** A client may skip its check of an error, so this checks every answer too, and against what `describe` gives. */
  async function call(name, given = {}, options = {}) {
    const { structuredContent, isError } = await callTool({ name, arguments: given }, options)
    const listed = tools.find((tool) => tool.name === name).outputSchema
    for (const schema of [listed, described.get(name)])
      t.expect(ajv.validate(schema, structuredContent), `${name}: ${ajv.errorsText()}`).toBe(true)
    return { ...structuredContent, isError }
  }
  const described = new Map()
  for (const { name } of tools) {
    const { structuredContent } = await callTool({ name: 'describe', arguments: { tool: name } })
    described.set(name, structuredContent.output_schema)
  }
  return { client, transport, noise, tools, call }
}
