// The bundle's entry. Each front is a chunk of its own, so that one never pays for loading another.

/** Exits once the output is flushed, whatever handles a finished run has left open. */
async function exitWith(work: Promise<number>): Promise<void> {
  // A reader that goes away, as `head` does, must not end a run halfway.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined)
  const code = await work
  await Promise.all(
    [process.stdout, process.stderr].map((stream) => new Promise((resolve) => stream.write('', resolve))),
  )
  process.exit(code)
}

const serveMcp: import('./cli/program.js').ServeMcp = async (options) =>
  (await import('./mcp/server.js')).serve(options)

/** `root` is the folder of the package. */
export const cli = async (root: string) =>
  exitWith((await import('./cli/program.js')).main(process.argv.slice(2), { root, serveMcp }))

export const action = async () => exitWith((await import('./action/main.js')).main())

export const relay = async () =>
  (await import('./drivers/relay/worker.js')).serve(
    async (channel, id) => new (await import('./sandbox/gateway.js')).Gateway(channel, id),
  )

export const sandbox = async () => (await import('./sandbox/keeper/main.js')).main()

export const post = async () => exitWith((await import('./action/post.js')).post())
