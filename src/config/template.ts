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

const FLOW = `# Logs in, places orders while the answers of payments get lost, and then reads every order back.
name: No order is lost or charged twice
target: { environment: test, service: orders }
background: [npm start]
dependencies:
  - { name: payments, address: 'http://127.0.0.1:8082' }
faults:
  - { type: lost_reply, dependency: payments }
duration: 20s
probes:
  - name: order
    type: flow
    base_url: http://127.0.0.1:8080
    headers: { Authorization: 'Bearer {{token}}' }
    login:
      - { method: POST, url: /login, body: { user: demo }, capture: { token: $.token } }
    steps:
      - method: POST
        url: /orders
        headers: { Idempotency-Key: '{{uuid}}' }
        body: { sku: A1, qty: 1 }
        retries: 1
        capture: { id: $.id }
      - url: '/orders/{{id}}'
    verify:
      url: '/orders?key={{uuid}}'
      expect: { json: { '$[*].charges': 1 } }
`

const SCAN = `# Finds what the service depends on, breaks each, and fails on a finding that is not known.
name: Checkout
target: { environment: test, service: checkout }
background: [npm start]
probes:
  - name: checkout
    type: http
    url: http://127.0.0.1:8080/checkout
    headers: { Authorization: 'Bearer \${TOKEN:-demo}' }
scan:
  patience: 10s
  optional: [redis]
  known:
    - { dependency: postgres, finding: hang, reason: Pool timeouts are planned }
`

/** An experiment to start from, valid as it stands. */
export function experimentTemplate(name: string): string {
  if (name === 'flow') return FLOW
  if (name === 'scan') return SCAN
  const type = Object.hasOwn(TEMPLATE_NAMES, name) ? (TEMPLATE_NAMES[name] ?? name) : name
  const fault = FAULTS.get(type)
  if (!fault) {
    const types = [...FAULTS.keys()]
    throw invalid(
      `"${name}" is not a fault type.`,
      `${adviseOnType(name, types)} The types are ${types.join(', ')}, flow and scan.`.trim(),
    )
  }
  const experiment = {
    name: `Checkout survives ${type}`,
    target: { environment: 'test', service: 'checkout', ...PLACES[fault.sites[0] ?? 'local'] },
    ...('dependency' in fault.example && { dependencies: [{ name: 'stock', address: 'http://127.0.0.1:8081' }] }),
    faults: [{ type, ...fault.example }],
    duration: '30s',
    probes: [{ name: 'service', type: 'http', url: 'http://127.0.0.1:8080/' }],
    success_criteria: ['error_rate < 1%', 'latency_p95 < 500ms', 'recovery_time < 5s'],
    stop_conditions: ['error_rate > 25%'],
  }
  return `# ${fault.use}\n${fault.confirm ? '# This fault needs confirmation.\n' : ''}${stringify(experiment)}`
}
