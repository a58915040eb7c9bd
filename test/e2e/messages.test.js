// Each message must name the real cause.
import { describe, test } from 'vitest'
import { startDocker } from '../testbed/docker.js'
import { holdFaults, probing, quick } from '../testbed/experiment.js'
import { startHttp } from '../testbed/http.js'
import { MARKER } from '../testbed/leftovers.js'
import { createNamespace } from '../testbed/namespace.js'
import { needs } from '../testbed/needs.js'
import { withoutNetem } from '../testbed/network.js'
import { findTool, freePort, quote, start } from '../testbed/process.js'
import { createWorkspace } from '../testbed/product.js'
import { startService } from '../testbed/service.js'

async function said(t, experiment, { args = ['run', 'a.yml'], ...options } = {}) {
  const workspace = await createWorkspace(t, { files: { 'a.yml': experiment }, ...options })
  return workspace.cli(args)
}

describe.concurrent('a message', () => {
  test.for([
    [
      'name: a\ntype: cpu_stress\nduration: &d 5s\n---\nname: b\ntype: cpu_stress\nduration: *d',
      'does not reach past a line of ---',
    ],
    ['name: a\ntype: network_latency\nduration: 5s\nlatency: [10ms, 50ms]', 'Give one value'],
    [
      'name: a\ntype: process_pause\nduration: 5s\npid_file: a.pid\ntarget: { container: a }',
      'must be an absolute path',
    ],
  ])('on %j says "%s"', async ([text, words], t) => {
    t.expect((await said(t, text, { args: ['validate', 'a.yml'] })).output).toContain(words)
  })

  test('asks for confirmation, where that is all that is missing', async (t) => {
    const { code, output } = await said(t, quick({ faults: [MARKER] }))
    t.expect([code, output]).toEqual([3, t.expect.stringContaining('Allowed, once confirmed, by the default preset')])
  })

  test('of env-info says that no environment is claimed, and forbids no fault for that', async (t) => {
    const { output } = await said(t, '', { args: ['env-info'] })
    t.expect(output).toContain('No environment is claimed')
    t.expect(output).not.toContain('forbidden')
  })

  test('names the keys that do without a metadata service', async (t) => {
    const cloud = await startHttp(t, () => [403])
    const env = { AWS_EC2_METADATA_SERVICE_ENDPOINT: cloud.url }
    const { output } = await said(t, quick({ type: 'cpu_stress' }), { env })
    t.expect(output).toMatch(/AWS_EC2_METADATA_DISABLED.*auto_detect_environment/s)
  })

  describe('with a server that was there before the start command', () => {
    const serving = (onError) =>
      `http.createServer((_, answer) => answer.end()).listen(process.env.PORT, '127.0.0.1', () => console.log('up')).on('error', ${onError})
      setInterval(() => {}, 1000)`
    const UNDER_FAULT = 'until [ -e broken ]; do sleep 0.05; done'

    test.for([
      ['says that its port is taken', 'inconclusive', 'exec node loud.cjs'],
      [
        'says so only under the fault, and exits',
        'inconclusive',
        `${UNDER_FAULT}; node -e "http.createServer().listen($PORT, '127.0.0.1')"`,
      ],
      ['is the same program', 'inconclusive', 'exec node "quiet.cjs"'],
      ['is the same program after a long build', 'inconclusive', 'cd . && sleep 600 && node quiet.cjs 2>&1 | tee log'],
      ['is another of that name in another folder', 'passed', 'cd worker && exec node quiet.cjs'],
      ['is the same program in a role that it exports', 'passed', 'export ROLE=worker; exec node quiet.cjs'],
      ['is the same program in another role', 'passed', 'ROLE=worker exec node quiet.cjs'],
      [
        'is a worker whose debugger finds no port',
        'passed',
        'echo 127.0.0.1:9229: address already in use; exec sleep 600',
      ],
    ])('a command that %s makes the run %s', async ([, verdict, command], t) => {
      const env = { PORT: String(await freePort()) }
      const header = "const http = require('http');"
      const files = {
        'loud.cjs': header + serving('(error) => console.log(error.message)'),
        'quiet.cjs': header + serving('() => {}'),
        'worker/quiet.cjs': 'setInterval(() => {}, 1000)',
        'a.json': quick({
          background: [command],
          faults: [MARKER],
          baseline: '3s',
          duration: '2s',
          ...probing(`http://127.0.0.1:${env.PORT}/`),
        }),
      }
      const workspace = await createWorkspace(t, { files, env })
      await start(t, ['node', 'quiet.cjs'], { cwd: workspace.dir, env: workspace.environment() }).waitForOutput(/up/)
      const { result, output } = await workspace.cli(['run', 'a.json', '--confirm=true'])
      t.expect(result.verdict, output).toBe(verdict)
      t.expect(output.includes(`was listening at 127.0.0.1:${env.PORT} already`)).toBe(verdict !== 'passed')
    })
  })

  test('says why a scan does not vouch for an address that is taken', async (t) => {
    const { url } = await startHttp(t, () => [200])
    const { code, output } = await (await createWorkspace(t)).cli(['scan', '--start', 'sleep 600', '--url', url])
    t.expect([code, output]).toEqual([3, t.expect.stringContaining('Something is listening at the URL already')])
  })

  test('names TLS when http_error is sent it', async (t) => {
    const [upstream, listen] = await Promise.all([freePort(), freePort()])
    const fields = {
      type: 'http_error',
      proxy: { listen, upstream: `127.0.0.1:${upstream}` },
      ...probing(`https://127.0.0.1:${listen}/`),
    }
    t.expect((await said(t, quick(fields))).result.reason).toContain('TLS')
  })
})

describe.runIf(needs('containers')).concurrent('a message on the network', () => {
  test('says that we reset the connections of a service that then died', async (t) => {
    const namespace = await createNamespace(t)
    const { port } = await startService(t, { namespace })
    const frail = `require('net').connect(${port}, '127.0.0.1', () => require('http').createServer((_, r) => r.end()).listen(8080, () => console.log('up')))`
    await namespace.start([process.execPath, '-e', frail]).waitForOutput(/up/)
    const fields = {
      type: 'network_latency',
      latency: '50ms',
      ports: [port],
      ready_timeout: '1s',
      ...probing('http://127.0.0.1:8080/'),
    }
    const { result } = await said(t, quick(fields), { namespace, bin: withoutNetem() })
    t.expect(result.reason).toContain(`Reset 1 open connection to port ${port}`)
  })

  test('points at the containers when no packet passes this machine, and at a restart', async (t) => {
    const { namespace, env, docker, startContainer } = await startDocker(t)
    const { url } = await startContainer({ name: 'redis' })
    const idle = quick({ type: 'network_latency', latency: '50ms', ports: [5432], ...probing(url) })
    t.expect((await said(t, idle, { namespace, env, bin: withoutNetem() })).result.reason).toContain(
      'between containers',
    )

    // Podman gives a name with no slash before it.
    const bin = { docker: `#!/bin/sh\n${quote(findTool('docker'))} "$@" | sed 's|"Name": "/|"Name": "|'\n` }
    const workspace = await createWorkspace(t, { namespace, env, bin })
    const run = await holdFaults(workspace, {
      target: { container: 'redis' },
      faults: [{ type: 'network_partition', ports: [9] }],
    })
    await docker('restart', '--time=0', 'redis')
    const { result } = await run.release()
    t.expect(result.reason).toContain('container redis stopped or restarted')
    t.expect(result.reason).not.toContain('nsenter')
  })
})
