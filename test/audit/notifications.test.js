import { expect, test } from 'vitest'
import { startHttp } from '../testbed/http.js'
import { startSmtp } from '../testbed/smtp.js'
import { experiment, refused, startAudit } from './audit.js'

/** Records each experiment's decision and outcome, and gives the warnings once the audit has closed. */
async function record(t, notifications, experiments, mode = 'run') {
  const { audit, warnings } = startAudit(t, { notifications })
  for (const one of experiments) {
    audit.decision(one, {}, mode)
    audit.outcome(one, {}, mode)
  }
  await audit.close()
  return warnings
}

async function startSlack(t, answer = () => [200, 'ok']) {
  const { url, requests } = await startHttp(t, answer)
  const slack = { enabled: true, webhook_url: `${url}/services/secret` }
  return { slack, messages: () => requests.map(({ body }) => JSON.parse(body)) }
}

const mailTo = (server) => ({ email: { enabled: true, smtp_server: server, recipients: ['sre@acme.test', ''] } })

test.for([
  [{}, 'run', ['refused']],
  [{ notify_on_experiments: true }, 'run', ['refused', 'starting', 'passed']],
  [{ notify_on_violations: false }, 'run', []],
  [{ enabled: false }, 'run', []],
  [{ notify_on_experiments: true }, 'plan', []],
])('with %o, a %s tells Slack %o', async ([settings, mode, expected], t) => {
  const { slack, messages } = await startSlack(t)
  expect(await record(t, { slack: { ...slack, ...settings } }, [refused(), experiment()], mode)).toEqual([])
  expect(messages().map(({ text }) => /: (\w+)\n/.exec(text)[1])).toEqual(expected)
})

test('a suite that is blocked is told of, and one that is invalid or only planned is not', async (t) => {
  const { slack, messages } = await startSlack(t)
  const { audit } = startAudit(t, { notifications: { slack } })
  audit.refusal({ verdict: 'invalid', reason: 'A typo.', errors: [] }, 'run')
  audit.refusal({ verdict: 'blocked', reason: 'A plan.', errors: [] }, 'plan')
  audit.refusal({ verdict: 'blocked', reason: 'Consul is down.', errors: [] }, 'run')
  await audit.close()
  expect(messages()).toMatchObject([{ text: expect.stringContaining('Consul is down.') }])
})

test("a Slack message says who and why, and an experiment's name cannot ping anybody", async (t) => {
  const { slack, messages } = await startSlack(t)
  await record(t, { slack: { ...slack, channel: '#chaos' } }, [refused({ name: '<!channel> & co' })])
  const title = 'Chaos experiment "&lt;!channel&gt; &amp; co" in staging: refused'
  const text = `${title}\nIt is too long.\nRun r1 by bob\nTicket CHG-1`
  expect(messages()).toEqual([{ channel: '#chaos', mrkdwn: false, text }])
})

test.for([
  ['refuses', () => [404, 'no_service']],
  ['hangs', () => undefined],
])('a webhook that %s gives one warning, without its URL', async ([, answer], t) => {
  const { slack } = await startSlack(t, answer)
  const warnings = await record(t, { slack }, [refused(), refused({ name: 'Second' })])
  expect(warnings).toEqual([expect.stringContaining('notifications.slack')])
  expect(warnings[0]).not.toContain('secret')
})

test('an empty URL or server gives one warning each', async (t) => {
  const warnings = await record(t, { slack: { enabled: true, webhook_url: '' }, ...mailTo('') }, [refused()])
  expect(warnings).toEqual([expect.stringContaining('webhook_url'), expect.stringContaining('smtp_server')])
})

test("a refusal is mailed, and an experiment's name cannot add a header", async (t) => {
  const { mails, host } = await startSmtp(t)
  expect(await record(t, mailTo(host), [refused({ name: 'x\r\nBcc: other@acme.test' }), experiment()])).toEqual([])
  expect(mails).toMatchObject([{ to: ['sre@acme.test'], raw: expect.stringContaining('It is too long.') }])
  expect(mails[0].raw.split('\r\n\r\n')[0]).not.toMatch(/^Bcc/m)
})

test('an smtp:// URL logs in, and a wrong password is a warning that does not show it', async (t) => {
  const { mails, host } = await startSmtp(t)
  await record(t, mailTo(`smtp://ops:p%40ss@${host}`), [refused()])
  expect(mails).toMatchObject([{ user: 'ops' }])
  const warnings = await record(t, mailTo(`smtp://ops:hunter22@${host}`), [refused()])
  expect(warnings).toEqual([expect.stringContaining('status 535')])
  expect(warnings[0]).not.toContain('hunter22')
})
