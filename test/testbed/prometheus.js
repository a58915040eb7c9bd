import { timeHttp } from './measure.js'
import { findTool, freePort, start } from './process.js'
import { tempDir } from './scope.js'

/**
 * A real Prometheus that scrapes `targets` (services, or `host:port`) every second and is served under `prefix`.
 * It has scraped each of them when this returns. `query(text)` gives the API's `data.result`.
 */
export async function startPrometheus(t, { namespace, targets = [], prefix = '', port } = {}) {
  port ??= await freePort()
  const addresses = targets.map((target) => (typeof target === 'string' ? target : `127.0.0.1:${target.port}`))
  const dir = tempDir(t, {
    'prometheus.yml': {
      global: { scrape_interval: '1s' },
      scrape_configs: [{ job_name: 'testbed', static_configs: [{ targets: addresses }] }],
    },
  })
  const url = `http://127.0.0.1:${port}${prefix}`
  const argv = [findTool('prometheus'), `--web.listen-address=127.0.0.1:${port}`, `--web.external-url=${url}`]
  const prometheus = start(t, argv, { namespace, cwd: dir })

  async function query(text) {
    const { body } = await timeHttp(namespace, `${url}/api/v1/query?query=${encodeURIComponent(text)}`, { count: 1 })
    return JSON.parse(body).data.result
  }
  await prometheus.ready('the first scrape', async () => (await query('up')).length === targets.length, {
    interval: 250,
  })
  return { ...prometheus, port, url, query }
}
