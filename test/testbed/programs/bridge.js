// Passes what comes to a Unix socket on to a port, so that a process outside this network namespace can reach that.
import { connect, createServer } from 'node:net'

const { path, port } = JSON.parse(process.argv[2])
createServer({ allowHalfOpen: true }, (outer) => {
  const inner = connect({ host: '127.0.0.1', port, allowHalfOpen: true })
  inner.on('error', () => outer.end())
  outer.on('error', () => inner.destroy())
  outer.pipe(inner).pipe(outer)
}).listen(path, () => console.log('listening'))
