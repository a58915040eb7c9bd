import { execFileSync } from 'node:child_process'
import { expect, test } from 'vitest'
import { Secrets } from '../../src/runtime/secrets.js'
import { readingsOf } from '../../src/service/dotenv.js'
import { dotenvsFor } from '../../src/service/secret-files.js'
import { tempDir } from '../testbed/scope.js'

const valuesIn = (text) => readingsOf(text).flatMap(([name, value]) => (name === 'A' ? value : []))

test.for([
  'A=abc#def',
  'export A=abc#def # a comment',
  `A='a b'"c\\"d"e\\ f`,
  'B=start\nA="${B}-end$C"',
  'A=abcd$UNSET.ef',
])('%j is read as the shell does', (text) => {
  expect(valuesIn(text)).toContain(execFileSync('sh', ['-c', `${text}\nprintf %s "$A"`], { encoding: 'utf8' }))
})

test.for([
  ['A=abcd#ef', 'abcd'],
  ['A="one\ntwo"', 'one\ntwo'],
  ['A=two words#here # a comment', 'two words#here'],
  ['A=pa$$word', 'pa$word'],
  ['A=pa$word', 'pa$word'],
  ['A: colon', 'colon'],
  ['\uFEFFA=first\r\nB=2\r\n', 'first'],
])('%j is read as dotenv or Compose does', ([text, value]) => expect(valuesIn(text)).toContain(value))

test('a file that a command reads counts whatever its name, and only a stock word is no secret', (t) => {
  const cwd = tempDir(t, { '.env': 'DB_PASSWORD=swordfish\nSECRET_KEY=test', 'conf/vars': 'API_TOKEN=t0ken-1' })
  const secrets = new Secrets()
  for (const variables of dotenvsFor(['. conf/vars && npm start'], cwd)) secrets.addVariables(variables)
  expect(secrets.hide('swordfish, t0ken-1, test')).toBe('***, ***, test')
})
