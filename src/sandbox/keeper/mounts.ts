// Makes many mounts in a sandbox with one run of `mount`.
import { writeFileSync } from 'node:fs'
import { runTool } from '../tools.js'

export const O_PATH = 0o10000000

export interface Mount {
  source: string
  path: string
  type: string
  options: string
}

const fstabWord = (path: string) =>
  path.replace(/[\s\\]/g, (sign) => `\\${sign.charCodeAt(0).toString(8).padStart(3, '0')}`)

/** In order. One that fails is left out, and the others are still made. */
export async function mountAll(mounts: Mount[]): Promise<void> {
  if (mounts.length === 0) return
  const rows = mounts.map(({ source, path, type, options }) => `${source} ${fstabWord(path)} ${type} ${options} 0 0\n`)
  writeFileSync('fstab', rows.join(''))
  await runTool(['mount', '--all', '--no-canonicalize', '--no-mtab', '--fstab', 'fstab']).catch(String)
}
