// Every fault in the registry, on every kind of machine, by every way of choosing what it hits. Pods are judged in
// kubernetes.test.js.
import { join } from 'node:path'
import { afterAll, beforeAll, describe, test } from 'vitest'
import { FAULTS } from '../../src/faults/registry.js'
import { startDocker } from '../testbed/docker.js'
import { quick } from '../testbed/experiment.js'
import { needs } from '../testbed/needs.js'
import { findTool, PATH, quote } from '../testbed/process.js'
import { createWorkspace } from '../testbed/product.js'
import { createScope, tempDir } from '../testbed/scope.js'
import { startRedis } from '../testbed/service.js'
import { startHosts } from '../testbed/ssh.js'

const SCOPES = ['pid', 'pid_file', 'port', 'process', 'ports', 'external_targets', 'proxy', 'dependency']
// Only plans are made, so the kernel need only seem to have netem.
const UNSHARE = `#!/bin/sh\ncase "$*" in *netem*) exit 0 ;; esac\nexec ${quote(findTool('unshare'))} "$@"\n`

const policy = (protected_services, more) => ({
  extends: 'dev',
  global: { allowed_targets: { hosts: ['web-*'] } },
  environment_policies: { test: { protected_services, ...more } },
})

describe.runIf(needs('containers', 'hosts', 'redis-server', 'stress-ng'))(
  'a protected service',
  { timeout: 300_000 },
  () => {
    const suite = createScope()
    let bed

    beforeAll(async () => {
      const bin = tempDir(suite, { unshare: UNSHARE })
      const { client, hosts, env } = await startHosts(suite, { hostEnv: () => ({ PATH: `${bin}:${PATH}` }) })
      await client.run(['hostname', 'runner-1'])
      const docker = await startDocker(suite, { namespace: client })
      const [here, there, vault] = await Promise.all([
        startRedis(suite, { namespace: client, port: 6379 }),
        startRedis(suite, { namespace: hosts[0], port: 6379 }),
        docker.startContainer({ name: 'vault', flags: ['--publish=18080:8080'] }),
        docker.startContainer({ name: 'app', command: ['sleep', '600'] }),
      ])
      const inner = await docker.startContainer({
        name: 'box',
        command: ['sh', '-c', 'httpd -f -p 8080 & echo $! >/tmp/pid; wait'],
      })
      const innerPid = Number(await docker.docker('exec', 'box', 'cat', '/tmp/pid'))
      const pids = tempDir(suite, { here: `${here.pid}`, there: `${there.pid}` })
      bed = {
        client,
        here,
        there,
        vault,
        inner,
        innerPid,
        pids,
        env: { ...env, ...docker.env, PATH: `${bin}:${env.PATH}` },
      }
    }, 300_000)
    afterAll(suite.close)

    /** `[kind, target, parameters, a name that must give it away]`. A fault gets each way for which it has the keys. */
    function ways() {
      const { here, there, vault, inner, innerPid, pids } = bed
      const [ssh, box, app] = [{ hosts: ['web-1'] }, { container: 'box' }, { container: 'app' }]
      const proxy = (upstream) => ({ proxy: { listen: 16_379, upstream } })
      return [
        ...[
          { pid: here.pid },
          { pid_file: join(pids, 'here') },
          { port: 6379 },
          { process: 'redis-server' },
          { ports: [6379] },
          proxy('127.0.0.1:6379'),
          proxy('redis.test:6379'),
          proxy('0.0.0.0:6379'),
          proxy('10.77.0.1:6379'),
          { external_targets: ['127.0.0.1'] },
          { interface: 'lo' },
        ].map((keys) => ['local', {}, keys, 'redis']),
        ...[
          { pid: vault.pid },
          { ports: [18_080] },
          { external_targets: [vault.address] },
          proxy('127.0.0.1:18080'),
          proxy(`${vault.address}:8080`),
        ].map((keys) => ['local', {}, keys, 'vault']),
        ['local', {}, { probe: 'redis' }, 'redis'],
        ...[
          { pid: there.pid },
          { pid_file: join(pids, 'there') },
          { port: 6379 },
          { process: 'redis-server' },
          { ports: [6379] },
        ].map((keys) => ['ssh', ssh, keys, 'redis']),
        ...[{ pid: innerPid }, { pid_file: '/tmp/pid' }, { port: 8080 }, { process: 'httpd' }, { ports: [8080] }].map(
          (keys) => ['container', box, keys, 'httpd'],
        ),
        ...[{ external_targets: ['vault'] }, { external_targets: [vault.address] }, { ports: [8080] }].map((keys) => [
          'container',
          app,
          keys,
          'vault',
        ]),
        ['container', { container: vault.id.slice(0, 12) }, {}, 'vault'],
        ['container', { container: inner.id.slice(0, 12) }, {}, 'httpd'],
        ['ssh', ssh, {}, 'web-1'],
        ['local', {}, {}, 'runner-1'],
      ]
    }

    const cases = () =>
      [...FAULTS].flatMap(([type, { sites, shape, example }]) => {
        const needsChoice = 'pid' in shape || 'probe' in shape || !('ports' in shape || !('proxy' in shape))
        const rest = Object.fromEntries(
          Object.entries(example).filter(([key]) => !SCOPES.includes(key) && key !== 'path'),
        )
        const fits = ([kind, , keys]) =>
          sites.includes(kind) &&
          Object.keys(keys).every((key) => key in shape) &&
          (!needsChoice || Object.keys(keys).length > 0)
        return ways()
          .filter(fits)
          .map(([kind, target, keys, name]) => ({
            type,
            kind,
            name,
            target,
            fault: { type, ...rest, ...('size' in rest && { size: '1MB' }), ...keys },
          }))
      })

    async function plan(t, all, rules) {
      const probes = [{ name: 'redis', type: 'tcp', address: '127.0.0.1:6379' }]
      const documents = all.map(({ target, fault }) =>
        quick({ name: JSON.stringify([target, fault]), target, faults: [fault], probes }),
      )
      const files = { 'all.yml': documents.map((one) => JSON.stringify(one)).join('\n---\n'), 'policy.json': rules }
      const workspace = await createWorkspace(t, { namespace: bed.client, env: bed.env, files })
      const { result } = await workspace.cli(['plan', 'all.yml', '--safety-config=policy.json'])
      t.expect(result.errors).toEqual([])
      return result.experiments
    }

    test('the cases cover each fault on each kind of machine that can carry it', ({ expect }) => {
      const wanted = [...FAULTS].flatMap(([type, { sites }]) =>
        sites.filter((kind) => kind !== 'kubernetes').map((kind) => `${type} ${kind}`),
      )
      expect(new Set(cases().map(({ type, kind }) => `${type} ${kind}`))).toEqual(new Set(wanted))
    })

    test.concurrent.for(['redis', 'vault', 'httpd', 'web-1', 'runner-1'])(
      '%s is refused however it is chosen',
      async (name, t) => {
        const results = await plan(
          t,
          cases().filter((one) => one.name === name),
          policy([name]),
        )
        const through = results.filter(
          ({ violations }) => !violations.some(({ type, limit }) => type === 'protected_service' && limit === name),
        )
        t.expect(through.map((one) => `${one.name}: ${one.reason}`)).toEqual([])
      },
    )

    test.concurrent('what is not protected is allowed, and what is limited is not', async (t) => {
      const some = cases().filter(
        ({ type, fault }) =>
          ['network_partition', 'process_pause'].includes(type) &&
          !fault.process &&
          fault.external_targets?.[0] !== 'vault',
      )
      const refused = (await plan(t, some, policy(['ledger']))).filter(({ verdict }) => verdict !== 'planned')
      t.expect(refused.map((one) => `${one.name}: ${one.reason}`)).toEqual([])

      const experiment_safety = {
        cpu_stress: { max_intensity: 1 },
        memory_exhaust: { max_memory_percentage: 0 },
        network_latency: { max_latency_ms: 1 },
      }
      const limited = cases().filter(({ type }) => type in experiment_safety)
      const results = await plan(t, limited, policy([], { experiment_safety }))
      t.expect(results.filter(({ violations }) => !/exceeded|excessive/.test(violations[0]?.type))).toEqual([])
    })

    test.concurrent.for([
      [{ type: 'process_pause', port: 6380 }, 6380],
      [{ type: 'process_pause', pid_file: 'redis.pid' }, 6381],
      [{ type: 'network_partition', ports: [6382] }, 6382],
    ])('%j is refused once the background command is up, and nothing is injected', async ([fault, port], t) => {
      const experiment = quick({
        faults: [fault],
        background: [`exec redis-server --port ${port} --save '' --pidfile redis.pid`],
        probes: [{ type: 'tcp', address: `127.0.0.1:${port}` }],
        success_criteria: ['error_rate < 50%'],
      })
      const workspace = await createWorkspace(t, {
        namespace: bed.client,
        env: bed.env,
        files: { 'a.json': experiment, 'policy.json': policy(['redis']) },
      })
      const { code, result, output } = await workspace.cli(['run', 'a.json', '--safety-config=policy.json'])
      t.expect([code, result.reason]).toEqual([3, t.expect.stringContaining('redis-server is protected')])
      t.expect(output).not.toMatch(/^ {2}during/m)
      t.expect(
        workspace
          .read('reports/audit.jsonl')
          .trim()
          .split('\n')
          .map((line) => JSON.parse(line).decision),
      ).toEqual(['allowed', 'refused', 'refused'])
    })
  },
)
