// The list of tools sits in an agent's context for a whole session. So it gives only the names, types and choices
// of the arguments and of the answer, and the `describe` tool gives the rest on demand.
import * as z from 'zod'
import type { McpOptions } from '../engine/request.js'
import { invalid } from '../model/errors.js'
import { suggest } from '../schema/fields.js'
import { experimentTools } from './experiment-tools.js'
import { machineTools } from './machine-tools.js'
import { inputSchema, outline, outputOutline, outputSchema } from './schemas.js'
import { parseArguments, READ_ONLY, type Tool } from './tool.js'

export function toolNamed(name: string, tools: Tool[]): Tool {
  const tool = tools.find((one) => one.name === name)
  if (tool) return tool
  const names = tools.map((one) => one.name)
  throw invalid(`This server has no tool "${name}".${suggest(name, names)}`, `Its tools are ${names.join(', ')}.`)
}

const describe = (others: Tool[]): Tool => ({
  name: 'describe',
  description:
    "Get a tool's full schemas, and how to write probes and criteria. Use it before a fault's tool or run_experiment, which only plan unless dry_run is false.",
  input: inputSchema({ tool: z.enum([...others.map(({ name }) => name), 'describe']).describe('The name of a tool') }),
  output: outputSchema({
    name: z.string(),
    description: z.string(),
    guide: z.string(),
    input_schema: z.looseObject({}),
    output_schema: z.looseObject({}),
  }),
  annotations: READ_ONLY,
  call(given, { options }) {
    const { tool } = parseArguments(z.strictObject({ tool: z.string().max(100) }), given)
    const { name, description, guide, input, output } = toolNamed(tool, toolsFor(options))
    return { name, description, guide, input_schema: input, output_schema: output }
  },
})

export function toolsFor(options: McpOptions): Tool[] {
  const machine = machineTools(options)
  const experiments = experimentTools(options)
  return [...machine, describe([...machine, ...experiments]), ...experiments]
}

/** A tool's entry in the answer to `tools/list`. */
export const listing = ({ name, description, input, output, listedOutput = output, annotations }: Tool) => ({
  name,
  description,
  inputSchema: outline(input),
  outputSchema: outputOutline(listedOutput),
  annotations,
})
