// Runs a scenario for vm.js and writes what it returns, or how it failed, to a file.
import { writeFileSync } from 'node:fs'
import { inspect } from 'node:util'
import { createScope } from '../scope.js'

const { module, name, input, resultFile } = JSON.parse(process.argv[2])
const scope = createScope()
try {
  const scenario = (await import(module))[name]
  writeFileSync(resultFile, JSON.stringify({ value: await scenario(scope, input) }))
} catch (error) {
  writeFileSync(resultFile, JSON.stringify({ error: inspect(error) }))
}
await scope.close()
process.exit()
