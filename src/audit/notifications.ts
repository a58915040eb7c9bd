import { hostname } from 'node:os'
import { codeOf } from '../model/errors.js'
import type { Policy } from '../model/policy.js'

type Settings = NonNullable<Policy['notifications']>

export interface Notice {
  topic: 'violations' | 'experiments'
  title: string
  lines: string[]
}

interface Channel {
  name: 'slack' | 'email'
  /** A setting that it needs, and that is empty. */
  missing?: string
  send(notice: Notice): Promise<unknown>
}

const TIMEOUT = 5000
const DEFAULTS = { violations: true, experiments: false }

// Mentions and links are all written in angle brackets.
const escapeSlack = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;')

const slack = ({ webhook_url: url = '', channel }: Settings['slack'] = {}): Channel => ({
  name: 'slack',
  missing: url.trim() ? undefined : 'webhook_url',
  async send({ title, lines }) {
    const { default: axios } = await import('axios')
    const message = { text: escapeSlack([title, ...lines].join('\n')), mrkdwn: false, channel: channel || undefined }
    return axios.post(url.trim(), message, { maxRedirects: 0, signal: AbortSignal.timeout(TIMEOUT) })
  },
})

function smtpConnection(server: string) {
  const url = new URL(/^smtps?:\/\//i.test(server) ? server : `smtp://${server}`)
  const secure = url.protocol === 'smtps:' || url.port === '465'
  return {
    host: url.hostname.replace(/^\[|\]$/g, ''),
    port: Number(url.port) || (secure ? 465 : 25),
    secure,
    auth: url.username ? { user: decodeURIComponent(url.username), pass: decodeURIComponent(url.password) } : undefined,
    dnsTimeout: TIMEOUT,
    connectionTimeout: TIMEOUT,
    greetingTimeout: TIMEOUT,
    socketTimeout: TIMEOUT,
  }
}

function email({ smtp_server: server = '', from, recipients = [] }: Settings['email'] = {}): Channel {
  const to = recipients.filter((recipient) => recipient.trim())
  return {
    name: 'email',
    missing: !server.trim() ? 'smtp_server' : to.length === 0 ? 'recipients' : undefined,
    async send({ title, lines }) {
      const { createTransport } = await import('nodemailer')
      return createTransport(smtpConnection(server.trim())).sendMail({
        from: from || `chaos-action@${hostname()}`,
        to,
        subject: `[chaos-action] ${title.replace(/\s+/g, ' ').slice(0, 200)}`,
        text: [title, ...lines].join('\n'),
      })
    },
  }
}

/** Only a status or a code: the libraries' messages may quote the webhook URL or the password. */
function reasonOf(error: unknown): string {
  const { status, responseCode } = error as { status?: number; responseCode?: number }
  const answer = status ?? responseCode
  if (answer) return `status ${answer}`
  return codeOf(error)?.replace('ERR_CANCELED', 'no answer in time') ?? 'no answer'
}

/** Sends notices in the background and in order. A channel that does not work gives one warning, never an error. */
export function openNotifications(settings: Settings = {}, warn: (message: string) => void) {
  const warned = new Set<Channel>()
  const queues = new Map<Channel, Promise<unknown>>()
  let closed = false

  function warnOnce(channel: Channel, why: string) {
    const key = `notifications.${channel.name}`
    if (!warned.has(channel)) warn(`A notification was not sent (${why}). Check ${key} in the policy.`)
    warned.add(channel)
  }

  const enabled = [slack(settings.slack), email(settings.email)].filter(({ name }) => settings[name]?.enabled)
  for (const { name, missing } of enabled) {
    if (missing)
      warn(
        `notifications.${name} is enabled, but its ${missing} is empty, so nobody is told. Set it, or the variable that it names.`,
      )
  }

  return {
    send(notice: Notice): void {
      for (const channel of enabled) {
        if (channel.missing || !(settings[channel.name]?.[`notify_on_${notice.topic}`] ?? DEFAULTS[notice.topic]))
          continue
        const delivery = (queues.get(channel) ?? Promise.resolve())
          .then(() => (closed ? undefined : channel.send(notice)))
          .catch((error: unknown) => warnOnce(channel, reasonOf(error)))
        queues.set(channel, delivery)
      }
    },

    async close(): Promise<void> {
      const drain = ([channel, queue]: [Channel, Promise<unknown>]) =>
        new Promise((done) => {
          const timer = setTimeout(() => done(warnOnce(channel, 'no answer in time')), TIMEOUT)
          void queue.then(() => done(clearTimeout(timer)))
        })
      await Promise.all([...queues].map(drain))
      closed = true
    },
  }
}
