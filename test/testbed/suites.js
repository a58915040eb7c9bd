// A base for experiments on a small shop, whose one dependency is broken through a variable, and so without root.
import { startHttp } from './http.js'
import { freePort, program, quote } from './process.js'
import { createWorkspace } from './product.js'

/** `files` go into `chaos/`, beside `base.json`. `shop` are the shop's settings, and `base` further keys of the base. */
export async function createSuite(t, files, { shop, base } = {}) {
  const stock = await startHttp(t, () => [200])
  const port = await freePort()
  const shared = {
    target: { environment: 'test' },
    background: [
      {
        name: 'shop',
        run: `exec ${program('relay-shop', { port, ...shop })
          .map(quote)
          .join(' ')}`,
      },
    ],
    dependencies: [{ name: 'stock', env: 'STOCK_URL' }],
    probes: [{ name: 'shop', type: 'http', url: `http://127.0.0.1:${port}/`, rate: 20 }],
    success_criteria: ['error_rate < 5%'],
    ...base,
  }
  const all = Object.entries({ 'base.json': shared, ...files }).map(([name, content]) => [`chaos/${name}`, content])
  const workspace = await createWorkspace(t, { files: Object.fromEntries(all), env: { STOCK_URL: stock.url } })
  return { ...workspace, starts: () => workspace.read('starts')?.match(/start/g).length ?? 0 }
}

export const slowStock = (latency) => ({ type: 'network_latency', dependency: 'stock', latency })
