// amqplib never connects again by itself. With ROLE=worker this consumes, and only the twin starts anew.
import { setTimeout as sleep } from 'node:timers/promises'
import { connect } from 'amqplib'
import { FIXED, ignore, serve, TIMEOUT, within } from './serve.js'

const IS_WORKER = process.env.ROLE === 'worker'
// The buggy worker would not survive a timeout, and a starved machine can cause one before any fault.
const HAS_TIMEOUTS = FIXED || !IS_WORKER

async function open(onClose) {
  const connection = await connect(
    `amqp://127.0.0.1${HAS_TIMEOUTS ? '?heartbeat=2' : ''}`,
    HAS_TIMEOUTS ? { timeout: TIMEOUT } : {},
  )
  connection.on('error', ignore).on('close', onClose)
  const channel = (await connection.createConfirmChannel()).on('error', ignore)
  await channel.assertQueue('mail')
  return channel
}

/** Settles when its connection is gone. */
const consume = () =>
  new Promise((resolve) =>
    open(resolve)
      .then((channel) => channel.consume('mail', ignore, { noAck: true }))
      .catch(resolve),
  )

let opening
async function send() {
  const own = (opening ??= open(() => opening === own && (opening = undefined)))
  const channel = await own.catch((error) => {
    if (opening === own) opening = undefined
    throw error
  })
  channel.sendToQueue('mail', Buffer.from('hello'))
  await channel.waitForConfirms()
}

if (!IS_WORKER) serve({ 'GET /checkout': () => within(TIMEOUT, send()) })
else if (FIXED) for (;;) await consume().then(() => sleep(300))
else await consume().then(() => setInterval(ignore, 60_000))
