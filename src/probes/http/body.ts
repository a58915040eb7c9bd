// The part of an answer's body that is kept, and its unpacking.
import { brotliDecompressSync, constants, inflateRawSync, unzipSync } from 'node:zlib'
import { codeOf } from '../../model/errors.js'

/** So much of a body is kept to be read whole. */
export const MOST_WHOLE = 64 * 2 ** 20

// What has come so far is unpacked, whether or not it is all.
const LENIENT = { finishFlush: constants.Z_SYNC_FLUSH, maxOutputLength: MOST_WHOLE }

const brotli = (data: Buffer) =>
  brotliDecompressSync(data, { ...LENIENT, finishFlush: constants.BROTLI_OPERATION_FLUSH })
const zipped = (data: Buffer) => unzipSync(data, LENIENT)
// Some servers send deflate without its header.
const bareDeflate = (data: Buffer) => inflateRawSync(data, LENIENT)

const UNPACKERS = new Map([
  ['br', [brotli]],
  ['gzip', [zipped]],
  ['x-gzip', [zipped]],
  ['deflate', [zipped, bareDeflate]],
])

export class Body {
  /** Some of it was not kept, or not unpacked. */
  isPartial = false
  private readonly unpackers: ((data: Buffer) => Buffer)[]
  private readonly kept: Buffer[] = []
  private size = 0

  constructor(encoding = '') {
    this.unpackers = UNPACKERS.get(encoding.toLowerCase()) ?? []
  }

  get isPacked(): boolean {
    return this.unpackers.length > 0
  }

  add(chunk: Buffer, most: number): void {
    if (this.size >= most) {
      this.isPartial = true
      return
    }
    this.kept.push(chunk)
    this.size += chunk.length
  }

  /** The bytes as they are, if they cannot be unpacked. */
  bytes(): Buffer {
    const bytes = Buffer.concat(this.kept)
    for (const unpack of this.unpackers) {
      try {
        return unpack(bytes)
      } catch (error) {
        if (codeOf(error) === 'ERR_BUFFER_TOO_LARGE') this.isPartial = true
      }
    }
    return bytes
  }
}
