// What a value's looks say about whether it is a secret.

export const MASK = '***'

/** Where a secret stands in a text. `name` is what it is called there, or in the variable that holds it. */
export interface Found {
  start: number
  end: number
  name: string
}

export const SIGNAL = /^(SIG[A-Z]{2,6}[12]?|TERM|KILL|QUIT|STOP|CONT|USR[12])$/

const TEMPLATE = /\{\{\s*[\w$.]+\s*\}\}|^(\w+ )?\$\{\w+(:?[-?+][^}]*)?\}$/
// $TOKEN, $(cat token), $.token, <token>, %s, and what is masked already.
const STAND_IN =
  /^(\$[A-Z][A-Z\d_]*$|\$[a-z_]+$|\$\d$|\$\([a-z<][\w/.-]*(\s|\)|$)|\$[.[][\w.[\]'*-]*$|\$\{(\{|\w+([}:?+-]|$))|`[a-z]+( |$)|\{\{(\s|$)|<[a-z][\w -]*>?$|%[svdq]$|\*{3}$|\[?(redacted|REDACTED|FILTERED|hidden)\]?$)/
const PATH = /^((~|\.\.?)\/[\w./-]+|(\/[a-z\d_.-]+){2,}\/?|[\w./-]+\.(pem|key|crt|json|txt|env|ya?ml|p12|jks))$/
// An address, a time or an amount.
const MEASURE =
  /^(\d+(\.\d+){3}(:\d+)?|[a-z][\w.-]*:\d{2,5}|\d{4}-\d\d-\d\d.*|[\d.]+(ms|s|m|h|d|%|\/s)|\w+:\/\/.*|0xc0[\da-f]+)$/

/** `Bearer {{token}}` or `${TOKEN}`, which is no secret wherever it comes from. */
export const isTemplate = (value: string) => TEMPLATE.test(value)

/** True for a placeholder, such as `$TOKEN`, `<token>` or `***`, which is no secret itself. */
export const isStandIn = (value: string) => STAND_IN.test(value) || isTemplate(value)

export const isPath = (value: string) => value.length < 256 && PATH.test(value)

/** Such as `postgres` or `shop-dev`, which is as likely to name a program or a folder as to be a password. */
export const isWord = (value: string) => /^[A-Za-z][a-z]{0,11}([_.-][a-z]{1,12}){0,2}$/.test(value)

/** True if the value looks generated, rather than like a word, an error code or a measurement in a sentence. */
export function isRandom(value: string): boolean {
  if (value.length < 6 || /\s/.test(value) || MEASURE.test(value.slice(0, 300))) return false
  if (/\d/.test(value)) return /[a-z]/i.test(value) || /^\d{9,}$/.test(value)
  const changesOfCase = value.match(/[a-z][A-Z]/g)?.length ?? 0
  return /[a-z][!@#%^&*+=][a-z=]/i.test(value) || (changesOfCase >= 3 && changesOfCase * 6 > value.length)
}
