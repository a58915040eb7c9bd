import { hostname } from 'node:os'
import { codeOf, messageOf } from '../model/errors.js'
import type { Policy } from '../model/policy.js'
import { ask } from '../runtime/http.js'

type Settings = NonNullable<Policy['notifications']>

export interface Notice {
  topic: 'violations' | 'experiments'
  title: string
  lines: string[]
}

interface Channel {
  name: 'slack' | 'email'
  /** The name of a required setting that is empty, if any. Nothing is sent until it is set. */
  missing?: string
  /** Its errors are shown to the user, so they must hold no secret. */
  send(notice: Notice): Promise<unknown>
}

const TIMEOUT = 5000
const DEFAULTS = { violations: true, experiments: false }

// Slack writes mentions and links in angle brackets, so escaped text can hold neither.
const escapeSlack = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;')

const slack = ({ webhook_url: url = '', channel }: Settings['slack'] = {}): Channel => ({
  name: 'slack',
  missing: url.trim() ? undefined : 'webhook_url',
  async send({ title, lines }) {
    const message = { text: escapeSlack([title, ...lines].join('\n')), mrkdwn: false, channel: channel || undefined }
    const { status } = await ask(url.trim(), { method: 'POST', data: message, timeout: TIMEOUT })
    if (status < 200 || status >= 300) throw new Error(`status ${status}`)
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
  const noRecipients = to.length === 0 ? 'recipients' : undefined
  return {
    name: 'email',
    missing: server.trim() ? noRecipients : 'smtp_server',
    async send({ title, lines }) {
      const { createTransport } = await import('nodemailer')
      const sending = createTransport(smtpConnection(server.trim())).sendMail({
        from: from || `chaos-action@${hostname()}`,
        to,
        subject: `[chaos-action] ${title.replace(/\s+/g, ' ').slice(0, 200)}`,
        text: [title, ...lines].join('\n'),
      })
      return sending.catch((error: unknown) => Promise.reject(new Error(reasonOf(error))))
    },
  }
}

/** Only a status or a code: the library's messages may quote the password. */
function reasonOf(error: unknown): string {
  const { responseCode } = error as { responseCode?: number }
  return responseCode ? `status ${responseCode}` : (codeOf(error) ?? 'no answer')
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

  async function drain(channel: Channel, queue: Promise<unknown>) {
    let timer: NodeJS.Timeout | undefined
    const timeout = new Promise<boolean>((resolve) => {
      timer = setTimeout(resolve, TIMEOUT, false)
    })
    const isDone = await Promise.race([queue.then(() => true), timeout])
    clearTimeout(timer)
    if (!isDone) warnOnce(channel, 'no answer in time')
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
        const isWanted = settings[channel.name]?.[`notify_on_${notice.topic}`] ?? DEFAULTS[notice.topic]
        if (channel.missing || !isWanted) continue
        const delivery = (queues.get(channel) ?? Promise.resolve())
          .then(() => (closed ? undefined : channel.send(notice)))
          .catch((error: unknown) => warnOnce(channel, messageOf(error)))
        queues.set(channel, delivery)
      }
    },

    async close(): Promise<void> {
      await Promise.all([...queues].map(([channel, queue]) => drain(channel, queue)))
      closed = true
    },
  }
}
