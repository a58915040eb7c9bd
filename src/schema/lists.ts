/** The items of an input or flag: one on each line, or split by commas outside a glob's braces. */
export const splitList = (text: string): string[] =>
  text
    .split(/\r?\n|,(?![^{]*\})/)
    .map((item) => item.trim())
    .filter(Boolean)

/** `true`, `false`, or names. A whole line counts too, since a name may hold a comma. */
export function parseConfirm(text: string): boolean | string[] {
  if (/^(true|false|)$/i.test(text.trim())) return text.trim().toLowerCase() === 'true'
  return [...splitList(text), ...text.split('\n').map((line) => line.trim())]
}
