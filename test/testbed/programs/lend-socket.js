// Binds a socket in this process's network namespace and hands it to the parent.
import { createServer } from 'node:net'

const server = createServer().listen(JSON.parse(process.argv[2]), () => process.send('listening', server))
process.on('disconnect', () => process.exit())
