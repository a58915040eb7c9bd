// A service whose dependencies are hard to see. Settings: `port`, and any of
// `late` (`{ url, after }`): from so many ms after its start, each request waits for that URL, with no timeout;
// `brief` (`{ after, addresses }`): each is dialled once, and the connection is reset at once;
// `socket`: the path of a Unix socket that it stays connected to.
import { createServer, get } from 'node:http'
import { connect } from 'node:net'

const { port, late, brief, socket } = JSON.parse(process.argv[2])

createServer((_, response) => {
  if (!late || performance.now() < late.after) return response.end()
  get(late.url, (answer) => response.writeHead(answer.resume().statusCode).end()).on('error', () => {
    if (!response.writableEnded) response.writeHead(502).end()
  })
}).listen(port)

for (const address of brief?.addresses ?? []) {
  setTimeout(() => {
    const connection = connect(address, () => connection.resetAndDestroy()).on('error', () => {})
  }, brief.after)
}

function stayConnected() {
  connect(socket)
    .on('error', () => {})
    .on('close', () => setTimeout(stayConnected, 100))
}
if (socket) stayConnected()
process.on('SIGTERM', () => process.exit())
