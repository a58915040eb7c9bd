import { readFileSync } from 'node:fs'

// Literal paths, so that the bundler ships the files.
const FILES = {
  default: new URL('./presets/default.yml', import.meta.url),
  dev: new URL('./presets/dev.yml', import.meta.url),
  enterprise: new URL('./presets/enterprise.yml', import.meta.url),
}

export type Preset = keyof typeof FILES
export const PRESETS = Object.keys(FILES) as Preset[]

export const isPreset = (name: string): name is Preset => Object.hasOwn(FILES, name)

export const presetText = (name: Preset) => readFileSync(FILES[name], 'utf8')
