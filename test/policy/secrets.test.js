import { expect, test } from 'vitest'
import { Secrets } from '../../src/model/secrets.js'

function knowing(document, env) {
  const secrets = new Secrets(env)
  secrets.addFrom(document)
  return secrets
}

test.for([
  ['a secret variable', knowing({}, { API_TOKEN: 'tok-12345' }), 'got tok-12345', 'got ***'],
  ["a header's value without its scheme", knowing({ headers: { a: 'Bearer abc.def' } }), 'bad abc.def', 'bad ***'],
  ["a webhook's path", knowing({ webhook_url: 'https://chat.example/T1/B2' }), 'POST /T1/B2', 'POST ***'],
  ['a password in a URL', knowing({ url: 'redis://app:p%40ssword@db' }), 'AUTH p@ssword', 'AUTH ***'],
  ['a token in a query', knowing({ url: 'http://db/?api_key=k-12345' }), 'k-12345?', '***?'],
  ['a secret inside a URL', knowing({}, { API_TOKEN: 'a+b/c=123' }), '?x=a%2Bb%2Fc%3D123', '?x=***'],
  ['a secret inside JSON', knowing({}, { PASSWORD: 'a"b\\c123' }), '"a\\"b\\\\c123"', '"***"'],
  ['a URL that nobody declared', knowing({}), 'http://a:b@db/', 'http://***@db/'],
])('%s is masked', ([, secrets, message, masked]) => expect(secrets.hide({ message })).toEqual({ message: masked }))

test("a token is masked even in an experiment's name, but a header that is a plain word corrupts no result", () => {
  const secrets = knowing({ headers: { 'x-phase': 'baseline' } }, { API_TOKEN: 'tok-12345' })
  const result = { name: 'As tok-12345', phase: 'baseline', headers: { short: 'abc' } }
  expect(secrets.hide(result)).toEqual({ name: 'As ***', phase: 'baseline', headers: { short: '***' } })
})
