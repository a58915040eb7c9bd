// Writes everything that follows from the source: the JSON Schemas, and the reference tables in the manual.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { format, resolveConfig } from 'prettier'
import { jsonSchemas } from '../src/config/json-schema.js'
import { SECTIONS } from './reference.js'

for (const [name, schema] of Object.entries(jsonSchemas())) {
  writeFileSync(`schemas/${name}.schema.json`, `${JSON.stringify(schema, null, 2)}\n`)
}

for (const file of readdirSync('docs').filter((name) => name.endsWith('.md'))) {
  const filepath = `docs/${file}`
  const page = readFileSync(filepath, 'utf8')
  const filled = page.replace(/(<!-- generated: (\w+) -->).*?(<!-- \/generated -->)/gs, (_, open, name, close) =>
    [open, SECTIONS[name](), close].join('\n\n'),
  )
  if (filled !== page) writeFileSync(filepath, await format(filled, { ...(await resolveConfig(filepath)), filepath }))
}
