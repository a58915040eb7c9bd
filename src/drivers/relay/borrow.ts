// Listens inside another network namespace. A socket stays in the one where it was made, whoever holds it afterwards.
import { spawn } from 'node:child_process'
import type { Server } from 'node:net'
import { lastLines } from '../../runtime/shell.js'

// With no host it listens on IPv4, and on IPv6 where there is any. It closes its copy itself, since Node never tells
// of the disconnection if we die before we have acknowledged the socket.
const LENDER = `const server = require('net').createServer().listen(0, () => process.send('', server, () => server.close()))
process.on('disconnect', process.exit)`

/** A listening socket that a short-lived process makes. `enter` is what puts a command into the other network. */
export function borrowListener([program = '', ...args]: string[]): Promise<Server> {
  // The channel is the standard input, since sudo closes every descriptor above the usual three.
  const lender = ['env', 'NODE_CHANNEL_FD=0', process.execPath, '-e', LENDER]
  const child = spawn(program, [...args, ...lender], { stdio: ['ipc', 'ignore', 'pipe'], detached: true })
  let said = ''
  child.stderr?.on('data', (text) => (said += String(text)))
  return new Promise((resolve, reject) => {
    child.on('error', reject).on('close', () => reject(new Error(lastLines(said) || 'it gave no socket')))
    child.once('message', (_, server) => {
      resolve(server as Server)
      child.disconnect()
    })
  })
}
