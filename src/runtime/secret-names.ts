// What the name of a variable, a header or a field says about its value.
import { isPath, isRandom, isTemplate, SIGNAL } from './secret-values.js'

// Each is tried on a name in snake case.
const KEY = '(api|private|access|secret|master|app|auth|signing|encryption|license|account|subscription)_?key'
const SECRET_PART = new RegExp(
  `token(?!i[sz])|secret(?!ar)|passw(?!ordless)|passphrase|passcode|masterauth|credential|webhook|signature|${KEY}`,
)
const SECRET_WORD =
  /(^|_)(key|pat|sig|jwt|psk|salt|pepper|cookie|authorization|sessid|[jp]?(hp)?sess(ion)?id)\d*(_|$)|_headers$|(^|_)auth$/
// PGPASS, MYSQL_PWD and ROOTPW. PWD alone is the working folder.
const PASSWORD = /(pass_?(w|wd|word|phrase|code)?|.pwd|(^|_|db|root|bind|admin|user)pw)_?\d*$/
const NO_PASSWORD =
  /(^|_)((by|com|encom|sur|tres|over|under)_?pass|(proxy|fastcgi|uwsgi|multi|single|first|second|low|high|render)_?pass|oldpwd)$|askpass$/
const NO_KEY =
  /(^|_)(sort|partition|cache|routing|public|idempotency|primary|foreign|object|row|shard|lock|message|queue)_key$/
// Such a name says where a secret is or how it is used, as TOKEN_FILE and TOKEN_TTL do.
const SETTING =
  /(file|_(path|dir|sock|port|host|ttl|timeout|expiry|expiration|expires(_in|_at)?|lifetime|age|seconds|minutes|length|size|count|limit|enabled|required|type|mode|method|name|user(name)?|header|prefix|alg(orithm)?|issuer|audience|domain|provider|version|stdin|rate|through|threshold|rounds|error|exception))$|(^|_)(max|min|num|no)_|(token|jwt)_(url|uri|endpoint)$/
// A field with one of these names holds a secret, whatever its value looks like.
const SURELY_SECRET = new RegExp(
  `(token|secret|credentials?|masterauth|${KEY}|secret_key_base|(^|_)(jwt|pwd|psk|authorization))_?\\d*$`,
)
const SESSION = /(^|_)(session|sid|session_id)$/
const USER = /(^|_)((pg|db)?user(_?name)?|login_name|email)$/
const PUBLIC_HEADER =
  /^(accept.*|content-.*|if-.*|x-forwarded-.*|host|origin|user-agent|connection|cache-control|x-requested-with)$/i
const SWITCH = /^(true|false|none|null)$/i

const snakeCase = (name: string) =>
  name
    .replace(/([a-z\d])([A-Z])/g, '$1_$2')
    .replace(/[^a-z\d]+/gi, '_')
    .replace(/^_|_$/g, '')
    .toLowerCase()

/** `db.password` and `dbPassword` are DB_PASSWORD. */
export const variableName = (name: string) =>
  snakeCase(name)
    .toUpperCase()
    .replace(/^(?![A-Z])/, 'SECRET_')
    .replace(/_$/, '')

export const isPublicHeader = (name: string) => PUBLIC_HEADER.test(name)

export const isUserName = (name: string) => USER.test(snakeCase(name))

export function isPasswordName(name: string): boolean {
  const words = snakeCase(name)
  return PASSWORD.test(words) && !NO_PASSWORD.test(words)
}

export function isSecretName(name: string): boolean {
  const words = snakeCase(name)
  if (SECRET_PART.test(words) || isPasswordName(name) || /(^|_)pass_|_pwd?_/.test(words)) return true
  return SECRET_WORD.test(words) && !NO_KEY.test(words)
}

/** Whether a variable, flag or query key holds a secret. Such names are deliberate, so the name mostly decides. */
export function holdsSecret(name: string, value: string): boolean {
  if (!isSecretName(name) || SWITCH.test(value) || SIGNAL.test(value) || isTemplate(value) || isPath(value))
    return false
  return !SETTING.test(snakeCase(name)) || (value.length >= 8 && isRandom(value))
}

/** For a field that a program prints: whether it surely holds a secret, or only if its value looks like one. */
export function fieldHolds(name: string): 'surely' | 'perhaps' | undefined {
  const words = snakeCase(name)
  if (SETTING.test(words) || words === 'key') return undefined
  if (SURELY_SECRET.test(words) || isPasswordName(name)) return 'surely'
  return isSecretName(name) || SESSION.test(words) ? 'perhaps' : undefined
}
