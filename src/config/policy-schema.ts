import { FAULTS } from '../faults/registry.js'
import { policySchema } from '../model/policy.js'
import { probeSchema } from '../probes/registry.js'
import { BadValue, oneOf, textAs } from '../schema/fields.js'
import { matchesGlob } from '../schema/glob.js'
import { PRESETS } from './presets.js'
import { adviseOnType } from './tiny-chaos.js'

const TYPES = [...FAULTS.keys()]

/** A fault type or a glob over them. One that matches none is a misspelling. */
const faultPattern = (prefix: string) =>
  textAs(`${prefix}<fault type>`, (text) => {
    const pattern = text.trim()
    if (TYPES.some((type) => matchesGlob(pattern, prefix + type))) return pattern
    const advice = pattern.startsWith(prefix)
      ? adviseOnType(pattern.slice(prefix.length), TYPES)
      : ` Write ${prefix}<fault type>.`
    throw new BadValue(`"${pattern}" matches no fault type.${advice}`)
  })

const { shape } = policySchema(faultPattern, probeSchema)

export const policyShape = {
  extends: oneOf(PRESETS).optional().describe('A preset: maps are merged, lists replaced'),
  ...shape,
}
