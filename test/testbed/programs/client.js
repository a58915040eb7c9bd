// Takes one measurement for measure.js and prints it as JSON.
import { measurements } from './measurements.js'

const settings = JSON.parse(process.argv[2])
const result = await measurements[settings.kind](settings)
process.stdout.write(JSON.stringify(result), () => process.exit())
