import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { createServer as createTlsServer } from 'node:https'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { run } from './process.js'
import { tempDir } from './scope.js'

const ARCHIVES = 'codeload.github.com'

/**
 * Stands in for GitHub as npm uses it for `github:NAME`: git lists the tags, and the files come as an archive. With
 * `env`, git reads the repository in `folder`, and every other request ends at a proxy on loopback. `asked` logs those.
 */
export async function startGitHost(t, name, folder) {
  const dir = tempDir(t)
  const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=${ARCHIVES} -keyout key.pem -out cert.pem`
  await run(['openssl', ...request.split(' '), '-addext', `subjectAltName=DNS:${ARCHIVES}`], { cwd: dir })
  const [key, cert] = ['key.pem', 'cert.pem'].map((file) => readFileSync(join(dir, file)))
  const asked = []
  const archives = createTlsServer({ key, cert }, ({ url }, response) => {
    const args = ['archive', '--format=tar.gz', '--prefix=top/', url.split('/').at(-1)]
    response.setHeader('connection', 'close').end(execFileSync('git', args, { cwd: folder, maxBuffer: Infinity }))
  })
  const proxy = createServer((_, response) => response.writeHead(403).end()).on('connect', ({ url }, socket) => {
    asked.push(url)
    socket.on('error', () => {})
    if (url !== `${ARCHIVES}:443`) return void socket.end('HTTP/1.1 403 Forbidden\r\n\r\n')
    socket.write('HTTP/1.1 200 OK\r\n\r\n')
    archives.emit('connection', socket)
  })
  await once(proxy.listen(0, '127.0.0.1'), 'listening')
  t.onTestFinished(() => void proxy.close())
  const address = `http://127.0.0.1:${proxy.address().port}`
  const rewrite = `[url "${pathToFileURL(folder)}"]\ninsteadOf = https://github.com/${name}.git\n`
  const env = {
    GIT_ALLOW_PROTOCOL: 'file',
    GIT_CONFIG_GLOBAL: join(tempDir(t, { gitconfig: rewrite }), 'gitconfig'),
    npm_config_proxy: address,
    npm_config_https_proxy: address,
    npm_config_cafile: join(dir, 'cert.pem'),
  }
  return { env, asked }
}
