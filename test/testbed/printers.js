// A secret under its name, as each runtime prints maps and errors. Node's forms come from Node. Those of Python 3, Go
// and Java were compared with what the real ones print.
import { inspect } from 'node:util'

const json = JSON.stringify
const bytes = (text) => [...Buffer.from(text)]
const escaped = (text) => text.replaceAll('\\', '\\\\').replaceAll('\n', '\\n')
const repr = (text) =>
  text.includes("'") && !text.includes('"') ? `"${escaped(text)}"` : `'${escaped(text).replaceAll("'", "\\'")}'`
const logfmt = (text) => (/[\s"=]/.test(text) ? json(text) : text)

/** These put any text in quotes. */
export const QUOTING = {
  "Node's nested object": (name, value) => inspect({ db: { [name]: value, port: 5432 } }),
  "Node's Map": (name, value) => inspect(new Map([[name, value]])),
  "Node's error": (name, value) =>
    inspect(Object.assign(new Error('refused'), { stack: 'Error: refused', [name]: value })),
  "Node's Buffer": (name, value) => inspect({ [name]: Buffer.from(value) }),
  JSON: (name, value) => json({ [name]: value, port: 5432 }),
  'JSON in JSON': (name, value) => json({ msg: json({ [name]: value, port: 5432 }) }),
  "Python's dict": (name, value) => `{'${name}': ${repr(value)}, 'port': 5432}`,
  "Python's bytes": (name, value) => `KeyError({b'${name}': bytearray(b${repr(value)})})`,
  "Python's repr": (name, value) => `Config(user='ann', ${name}=${repr(value)}, port=5432)`,
  "Python's dict in an error": (name, value) => `ValueError(${repr(`{'${name}': ${repr(value)}}`)})`,
  "Go's %#v of a struct": (name, value) => `main.Config{User:"ann", ${name}:${json(value)}, Port:5432}`,
  "Go's %#v of a map": (name, value) => `http.Header{"${name}":[]string{${json(value)}}}`,
  "Go's bytes": (name, value) => `&{${name}:[${bytes(value).join(' ')}] Port:5432}`,
  "Go's slog": (name, value) => `level=ERROR msg="cannot connect" ${name}=${logfmt(value)} port=5432`,
  "Ruby's hash": (name, value) => `{"${name}"=>${json(value)}, :${name}=>${json(value)}}`,
}

/** These print a text as it is, so it is of one line. */
export const BARE = {
  "Go's %v of a map": (name, value) => `map[${name}:${value} user:ann]`,
  "Go's %+v": (name, value) => `cannot connect: &{User:ann ${name}:${value}}`,
  "Go's header": (name, value) => `map[Accept:[*/*] ${name}:[${value}]]`,
  "Java's map": (name, value) => `{${name}=${value}, user=ann}`,
  "Java's record": (name, value) => `java.lang.IllegalStateException: Config[user=ann, ${name}=${value}]`,
  "Java's toString": (name, value) => `Config(user=ann, ${name}=${value}, port=5432)`,
  "PHP's print_r": (name, value) => `Array\n(\n    [${name}] => ${value}\n)`,
}

export const SECRET_FIELDS = ['password', 'Password', 'access_token', 'apiKey', 'clientSecret', 'DB_PASS', 'PGPASSWORD']
