// An ESLint rule that refuses import cycles. knip refuses them too, but does not count imports of types.
import { existsSync, readFileSync } from 'node:fs'
import { dirname, relative, resolve } from 'node:path'
import ts from 'typescript'

const sourceOf = (importer, specifier) => resolve(dirname(importer), specifier.replace(/\.js$/, '.ts'))

const importsByFile = new Map()

function importsOf(file) {
  if (!importsByFile.has(file)) {
    const { importedFiles } = ts.preProcessFile(existsSync(file) ? readFileSync(file, 'utf8') : '')
    const local = importedFiles.map(({ fileName }) => fileName).filter((specifier) => specifier.startsWith('.'))
    importsByFile.set(
      file,
      local.map((specifier) => sourceOf(file, specifier)),
    )
  }
  return importsByFile.get(file)
}

/** The shortest chain of imports from one file to another, if there is one. */
function chainBetween(first, last) {
  // A Map's iterator also visits the entries that are added meanwhile, so this searches breadth first.
  const chains = new Map([[first, [first]]])
  for (const [file, chain] of chains) {
    if (file === last) return chain
    for (const next of importsOf(file)) if (!chains.has(next)) chains.set(next, [...chain, next])
  }
  return undefined
}

export const noCycles = {
  meta: {
    type: 'problem',
    messages: { cycle: 'This import leads back here: {{chain}}. Move what these files share into a file of its own.' },
  },
  create({ filename, cwd, report }) {
    // In an editor, the file may have changed since its imports were read.
    importsByFile.delete(filename)
    return {
      'ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration, TSImportType'({ source }) {
        if (!source?.value?.startsWith('.')) return
        const files = chainBetween(sourceOf(filename, source.value), filename)
        const chain = files?.map((file) => relative(cwd, file)).join(' → ')
        if (chain) report({ node: source, messageId: 'cycle', data: { chain } })
      },
    }
  },
}
