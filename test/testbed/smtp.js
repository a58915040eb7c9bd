import { text } from 'node:stream/consumers'
import { SMTPServer } from 'smtp-server'

/** A real SMTP server on loopback. `mails` logs `{ user, to, raw }`; the password of any user is `p@ss`. */
export async function startSmtp(t) {
  const mails = []
  const server = new SMTPServer({
    authOptional: true,
    allowInsecureAuth: true,
    disableReverseLookup: true,
    disabledCommands: ['STARTTLS'],
    onAuth: ({ username, password }, _, done) =>
      password === 'p@ss' ? done(null, { user: username }) : done(new Error(`${password} is wrong`)),
    async onData(stream, { envelope, user }, done) {
      mails.push({ user, to: envelope.rcptTo.map(({ address }) => address), raw: await text(stream) })
      done()
    },
  })
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve))
  t.onTestFinished(() => new Promise((resolve) => server.close(resolve)))
  return { mails, host: `127.0.0.1:${server.server.address().port}` }
}
