import js from '@eslint/js'
import { defineConfig } from 'eslint/config'
import globals from 'globals'
import typescript from 'typescript-eslint'
import { noCycles } from './scripts/no-cycles.js'

const LAYERS = [
  ['schema'],
  ['model'],
  ['runtime'],
  ['faults', 'drivers', 'targets', 'probes', 'service', 'environment', 'policy', 'judge'],
  ['scan', 'sandbox'],
  ['config', 'report', 'github', 'audit'],
  ['engine'],
  ['action', 'cli', 'mcp'],
]

// A folder imports only from lower layers, never from a sibling.
const layerRules = LAYERS.flatMap((layer, level) =>
  layer.map((folder) => {
    const forbidden = LAYERS.slice(level)
      .flat()
      .filter((other) => other !== folder)
    const pattern = `^(\\.\\.\\u002F)+(${forbidden.join('|')})\\u002F`
    const message = `${folder}/ may import only from lower layers: see docs/architecture.md.`
    const imports = ':matches(ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration)'
    return {
      files: [`src/${folder}/**/*.ts`],
      rules: { 'no-restricted-syntax': ['error', { selector: `${imports}[source.value=/${pattern}/]`, message }] },
    }
  }),
)

export default defineConfig(
  { ignores: ['dist', '.cache', 'reports'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node }, rules: { eqeqeq: 'error' } },
  {
    files: ['**/*.ts'],
    extends: [typescript.configs.recommended],
  },
  {
    files: ['src/**/*.ts'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { local: { rules: { 'no-cycles': noCycles } } },
    rules: {
      'local/no-cycles': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
    },
  },
  layerRules,
)
