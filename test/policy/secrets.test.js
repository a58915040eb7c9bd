import { expect, test } from 'vitest'
import { Secrets } from '../../src/runtime/secrets.js'

function knowing(teach, env) {
  const secrets = new Secrets(env)
  teach?.(secrets)
  return secrets
}

const url = (value, options) => knowing((secrets) => secrets.addUrl(value, options))

test.for([
  ['a secret variable', new Secrets({ API_TOKEN: 'tok-12345' }), 'got tok-12345', 'got ***'],
  ["a header's value without its scheme", knowing((s) => s.addHeader('a', 'Bearer abc.def')), 'bad abc.def', 'bad ***'],
  ["a webhook's path", url('https://chat.example/T1/B2', { whole: true }), 'POST /T1/B2', 'POST ***'],
  ['a password in a URL', url('redis://app:p%40ssword@db'), 'AUTH p@ssword', 'AUTH ***'],
  ['a token in a query', url('http://db/?api_key=k-12345'), 'k-12345?', '***?'],
  ['a secret inside a URL', new Secrets({ API_TOKEN: 'a+b/c=123' }), '?x=a%2Bb%2Fc%3D123', '?x=***'],
  ['a secret inside JSON', new Secrets({ PASSWORD: 'a"b\\c123' }), '"a\\"b\\\\c123"', '"***"'],
  ['a URL that nobody declared', new Secrets(), 'http://a:b@db/', 'http://a:***@db/'],
  ['what is typed beside a variable in a login', new Secrets(), 'http://${WHO}:pw@db/', 'http://${WHO}:***@db/'],
])('%s is masked', ([, secrets, message, masked]) => expect(secrets.hide({ message })).toEqual({ message: masked }))

test("a token is masked in a name and in an outcome's, but a header that is a plain word corrupts no result", () => {
  const secrets = knowing((s) => s.addHeader('x-phase', 'baseline'), { API_TOKEN: 'tok-12345' })
  const result = { name: 'As tok-12345', phase: 'baseline', outcomes: { 'bad tok-12345': 3 } }
  expect(secrets.hide(result)).toEqual({ name: 'As ***', phase: 'baseline', outcomes: { 'bad ***': 3 } })
})
