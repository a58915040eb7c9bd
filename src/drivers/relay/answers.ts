/** The length of the head of the HTTP/1 answer that these bytes begin with, or 0 if they begin with none. */
export function headLength(bytes: Buffer): number {
  if (bytes.toString('latin1', 0, 7) !== 'HTTP/1.') return 0
  const end = bytes.indexOf('\r\n\r\n')
  return end < 0 ? bytes.length : end + 4
}
