import { stringify } from 'yaml'
import { FAULTS } from '../faults/registry.js'
import { invalid } from '../model/errors.js'
import { adviseOnType, TEMPLATE_NAMES } from './tiny-chaos.js'

const PLACES = {
  local: {},
  ssh: {},
  container: { container: 'redis' },
  kubernetes: { kubernetes: { namespace: 'default' } },
}

/** An experiment to start from, valid as it stands. */
export function experimentTemplate(name: string): string {
  const type = Object.hasOwn(TEMPLATE_NAMES, name) ? (TEMPLATE_NAMES[name] ?? name) : name
  const fault = FAULTS.get(type)
  if (!fault) {
    const types = [...FAULTS.keys()]
    throw invalid(
      `"${name}" is not a fault type.`,
      `${adviseOnType(name, types)} The types are ${types.join(', ')}.`.trim(),
    )
  }
  const experiment = {
    name: `Checkout survives ${type}`,
    target: { environment: 'test', service: 'checkout', ...PLACES[fault.sites[0] ?? 'local'] },
    faults: [{ type, ...fault.example }],
    duration: '30s',
    probes: [{ name: 'service', type: 'http', url: 'http://127.0.0.1:8080/' }],
    success_criteria: ['error_rate < 1%', 'latency_p95 < 500ms', 'recovery_time < 5s'],
    stop_conditions: ['error_rate > 25%'],
  }
  return `# ${fault.use}\n${fault.confirm ? '# This fault needs confirmation.\n' : ''}${stringify(experiment)}`
}
