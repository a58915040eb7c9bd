import { describe, expect, test } from 'vitest'
import { experimentTemplate } from '../../src/config/template.js'
import { FAULTS } from '../../src/faults/registry.js'
import { load, meaning, mistakesIn } from './loading.js'

const probe = { name: 'web', type: 'http', url: 'http://127.0.0.1:8080/' }
const base = { name: 'Trial', duration: '30s', faults: [{ type: 'cpu_stress' }], probes: [probe] }
const latency = (fields) => ({ type: 'network_latency', latency: '1s', ...fields })
const query = { name: 'depth', type: 'prometheus', query: 'rate(queue[1m])' }

describe('an experiment', () => {
  test('gets the documented defaults', () => {
    expect(load(base)[0]).toMatchObject({
      ready_timeout: 30_000,
      warmup: 1000,
      baseline: 10_000,
      recovery_timeout: 30_000,
      noise_floor: 5,
      faults: [{ summary: '80% CPU', start_after: 0, duration: 30_000 }],
      probes: [{ rate: 50, timeout: 2000 }],
    })
  })

  test('means the same in the short form, and with the keys of Tiny Chaos', () => {
    const long = meaning(
      load({ name: 'a', duration: 60, faults: [latency({ latency: '100ms', interface: 'eth0' })] })[0],
    )
    const short = { name: 'a', duration: 60, type: 'network_latency', interface: 'eth0' }
    expect(meaning(load({ ...short, latency: '100ms' })[0])).toEqual(long)
    expect(meaning(load({ ...short, latency_ms: 100 })[0])).toEqual(long)
    expect(load({ name: 'a', duration: 1, type: 'memory_exhaust', memory_mb: 1024 })[0].faults[0].summary).toBe(
      '1GB of memory',
    )
  })

  test('lists prose as manual checks', () => {
    const success_criteria = ['Errors are logged', 'Timeout mechanisms work', 'OOM killer stays quiet']
    expect(load({ ...base, success_criteria })[0].success_criteria).toEqual(success_criteria.map((text) => ({ text })))
  })

  test('lasts as long as its faults when it has no duration of its own', () => {
    const faults = [{ type: 'cpu_stress', duration: 5 }, latency({ start_after: 10, duration: 2 })]
    expect(load({ name: 'a', faults })[0].duration).toBe(12_000)
  })

  test("gives a fault's own target the experiment's environment and service, and not its place", () => {
    const target = { environment: 'staging', service: 'shop', hosts: ['a', 'b'] }
    const faults = [{ target: { container: 'redis' } }, { target: { mode: 'one' } }, { target: {} }]
    const loaded = load({ ...base, target, faults: faults.map((fault) => ({ type: 'cpu_stress', ...fault })) })[0]
    expect(loaded.faults.map((fault) => fault.target)).toEqual([
      { environment: 'staging', service: 'shop', container: 'redis' },
      { ...target, mode: 'one' },
      { environment: 'staging', service: 'shop' },
    ])
  })

  test.each([...FAULTS.keys(), 'cpu', 'memory', 'network'])('loads from the %s template', (type) => {
    expect(load(experimentTemplate(type))[0].faults[0].type).toContain(type)
  })
})

describe('a variable', () => {
  const ports = (text, env) => load({ ...base, faults: [latency({ ports: [text] })] }, env)[0].faults[0].scope.ports

  test('gives a number, or its default when it is unset or empty', () => {
    expect(ports('${PORT}', { PORT: '6379' })).toEqual([6379])
    expect(ports('${PORT:-80}', {})).toEqual([80])
    expect(ports('${PORT:-80}', { PORT: '' })).toEqual([80])
  })

  test('stays one value, whatever it holds', () => {
    const value = 'a\nfaults: [] # ${OTHER} $&'
    expect(load({ ...base, description: '${TEXT}' }, { TEXT: value })[0].description).toBe(value)
  })

  test('is left to the shell in scripts, and alone when escaped', () => {
    const script = 'echo ${UNSET}'
    const fields = { background: [script], checks: [{ name: 'c', run: script }], description: '$${UNSET}' }
    expect(load({ ...base, ...fields })[0]).toMatchObject({
      ...fields,
      background: [{ run: script }],
      description: '${UNSET}',
    })
  })
})

describe('mistakes', () => {
  test('come together, each at its line and column', () => {
    const text = [
      'name: Bad',
      'target: { enviroment: test }',
      'faults:',
      '  - type: network_latency',
      '    latency: 200',
      '    ports: [80, "${NOPE}"]',
      'duration: soon',
      'success_criteria:',
      '  - p95 < 1s',
    ].join('\n')
    expect(mistakesIn(text).sort()).toEqual([
      expect.stringMatching(/^2:11 target.enviroment is not a known key. Did you mean "environment"\?/),
      expect.stringMatching(/^5:5 faults\[0\].latency: 200 has no unit and is ambiguous. Write 200ms or 200s./),
      expect.stringMatching(/^6:17 faults\[0\].ports\[1\] needs the variable NOPE/),
      expect.stringMatching(/^7:1 duration: "soon" is not a duration such as/),
      expect.stringMatching(/^9:5 success_criteria\[0\]: "p95" is not a metric. Did you mean "latency_p95"\?/),
    ])
  })

  test('point at the key as it was written: in the short form, in a later document, and behind an alias', () => {
    expect(
      mistakesIn(
        'name: a\ntype: cpu_stress\nduration: 1\n---\nname: b\nduration: 1\ntype: memory_exhaust\nmemory_mb: 0',
      ),
    ).toEqual([expect.stringMatching(/^8:1 memory_mb must be at least 1MB/)])
    expect(mistakesIn('x-fault: &f\n  type: cpu_stress\n  intensity: 500\nname: a\nduration: 1\nfaults: [*f]')).toEqual(
      [expect.stringMatching(/^3:3 faults\[0\].intensity must be from 1% to 100%/)],
    )
  })

  test.each([
    ["another tool's type", { faults: [{ type: 'network_delay' }] }, /Did you mean "network_latency"/],
    ["another tool's pod type", { faults: [{ type: 'pod_cpu_stress' }] }, /Did you mean "cpu_stress"/],
    ["another tool's disk type", { faults: [{ type: 'host_disk_fault' }] }, /Did you mean "disk_stress"/],
    ['a breach scenario', { faults: [{ type: 'authorization_bypass' }] }, /security review and explicit authorization/],
    ['no faults', { faults: [] }, /needs at least 1/],
    ['no duration', { duration: undefined }, /duration is required/],
    ['an empty intensity', { faults: [{ type: 'cpu_stress', intensity: null }] }, /intensity is empty/],
    ['an empty list of hosts', { target: { hosts: null } }, /hosts is empty/],
    [
      'a fault that its target cannot carry',
      { faults: [{ type: 'pod_kill' }] },
      /cannot be carried by this machine.*kubernetes/,
    ],
    [
      'two kinds of target',
      { target: { hosts: ['a'], container: 'b' } },
      /only one of hosts, container and kubernetes/,
    ],
    ['a host that is an option', { target: { hosts: ['-oProxyCommand=x'] } }, /is not a host/],
    ['a mode with nothing to pick from', { target: { mode: 'one' } }, /only pick among hosts or pods/],
    ['a mode without its value', { target: { hosts: ['a'], mode: 'fixed' } }, /value is required/],
    ['a value without its mode', { target: { hosts: ['a'], value: 2 } }, /only be used with the modes/],
    ['a percent above 100', { target: { hosts: ['a'], mode: 'fixed-percent', value: 101 } }, /from 1 to 100/],
    ['pods with no selector', { target: { kubernetes: {} } }, /needs a `selector`/],
    ['a fault that outlasts the experiment', { faults: [latency({ start_after: 20, duration: 20 })] }, /runs past/],
    [
      'scopes that partly overlap',
      { faults: [latency({ ports: [1, 2] }), { type: 'network_loss', loss: 1, ports: [2] }] },
      /part of the same traffic/,
    ],
    ['one effect twice', { faults: [latency({ ports: [1] }), latency({ ports: [1] })] }, /second network_latency/],
    ['a spike of no probe', { faults: [{ type: 'traffic_spike', probe: 'wbe', rate: 5 }] }, /Did you mean "web"/],
    [
      'a tcp probe of a proxy',
      {
        faults: [latency({ proxy: { listen: 1, upstream: 'a:2' } })],
        probes: [{ type: 'tcp', address: '127.0.0.1:1' }],
      },
      /succeeds whatever the fault/,
    ],
    ['two probes of one name', { probes: [probe, probe] }, /"web" is used twice/],
    [
      'a criterion that nothing measures',
      { probes: [], success_criteria: ['error_rate < 1%'] },
      /needs an http, flow, tcp or command probe/,
    ],
    ['a fault shorter than the lag', { probes: [query], success_criteria: ['depth < 5'] }, /lag of 1m.*`duration`/],
    [
      'a baseline shorter than the lag',
      { duration: '2m', probes: [query], success_criteria: ['depth < 2x baseline'] },
      /`baseline`/,
    ],
    ['prose as a stop condition', { stop_conditions: ['It looks bad'] }, /cannot be measured/],
    ['a workflow expression', { description: '${{ secrets.X }}' }, /only in workflow files/],
    ['21 faults', { faults: Array(21).fill({ type: 'cpu_stress' }) }, /limit of 20/],
    ['21 probes', { probes: Array(21).fill(probe) }, /limit of 20/],
    ['51 hosts', { target: { hosts: Array(51).fill('a') } }, /limit of 50/],
    ['51 external targets', { faults: [latency({ external_targets: Array(51).fill('127.0.0.1') })] }, /limit of 50/],
    [
      'too many requests',
      { probes: [{ ...probe, rate: 15_000 }], faults: [{ type: 'traffic_spike', probe: 'web', rate: 6000 }] },
      /limit of 20000/,
    ],
  ])('name %s', (_, fields, expected) => {
    expect(mistakesIn({ ...base, ...fields })).toEqual([expect.stringMatching(expected)])
  })

  test('never repeat a header value or the password in a URL', () => {
    const probes = [{ type: 'http', url: 'ftp://u:hunter22@h/', headers: { authorization: 'hunter22\u0001' } }]
    const found = mistakesIn({ ...base, probes })
    expect(found).toHaveLength(2)
    expect(found.join()).not.toContain('hunter22')
  })
})
