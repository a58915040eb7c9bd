// Stands in for Unix sockets of the machine: ours is mounted over each, which shows only in the sandbox.
import { once } from 'node:events'
import { accessSync, chmodSync, chownSync, closeSync, constants, linkSync, openSync, statSync } from 'node:fs'
import { connect, createServer, type Server, type Socket } from 'node:net'
import { unlessGone } from '../../runtime/sockets.js'
import { namedUnixSockets } from '../listeners.js'
import { mountAll, O_PATH, type Mount } from './mounts.js'

// Process 1 has the machine's own mounts, with none of ours over them.
const UNCOVERED = '/proc/1/root'

export const socketPath = (host: string) => (host.startsWith('@') ? host.replaceAll('@', '\0') : host)

function statIfWritable(path: string) {
  accessSync(path, constants.W_OK)
  return statSync(path)
}

/** Our sockets lie in the working folder: a tmpfs that /proc is mounted over, so that nothing else can see it. */
export class Covers {
  /** By the name of our socket: the path that it stands for. */
  readonly paths = new Map<string, string>()
  private unmounted: Mount[] = []

  /** Undefined if the service could not connect to it either. It takes effect with `mount`. */
  async listenFor(path: string): Promise<Server | undefined> {
    const isAbstract = path.startsWith('@')
    const name = isAbstract ? path : `/proc/self/cwd/${this.paths.size}`
    const real = isAbstract ? undefined : unlessGone(() => statIfWritable(path))
    if (!isAbstract && !real?.isSocket()) return undefined
    this.paths.set(name, path)
    const server = createServer().listen(socketPath(name))
    await once(server, 'listening')
    if (!real) {
      // Node 20 pads an abstract name to its full length, which makes it another name.
      if (namedUnixSockets().some(({ host }) => host === path)) return server
      return void server.close()
    }
    // Closing a server deletes its file, and ours is closed once it has been handed over.
    linkSync(name, `${name}.kept`)
    chmodSync(name, real.mode | 0o600)
    unlessGone(() => chownSync(name, real.uid, real.gid))
    this.unmounted.push({ source: `${name}.kept`, path, type: 'none', options: 'bind' })
    return server
  }

  /** A socket that cannot be covered is found when the service connects to it. */
  mount(): Promise<void> {
    return mountAll(this.unmounted.splice(0))
  }
}

/** Connects to the real socket as that user, since a database may go by who is calling. */
export async function connectAs(path: string, uid: number, gid: number): Promise<Socket> {
  const file = openSync(UNCOVERED + path, O_PATH)
  let socket: Socket
  try {
    process.setegid?.(gid)
    process.seteuid?.(uid)
    // Paused, or the server's greeting would be read here, and lost.
    socket = connect(`/proc/self/fd/${file}`).pause()
  } finally {
    process.seteuid?.(0)
    process.setegid?.(0)
    closeSync(file)
  }
  await once(socket, 'connect')
  return socket
}
