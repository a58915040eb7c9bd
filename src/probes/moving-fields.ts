// The parts of a probe's answers that keep taking new values, as a version or a count does. They show work that the wire does not.
import type { Fields } from '../model/probe.js'
import { withMoment } from '../model/work.js'

export class MovingFields {
  private fields?: Map<string, { last: string; earlier: Set<string>; onlyFalls: boolean; moments: number[] }>

  /** While it `learns`, a part that goes missing is dropped, and one that returns to a value, as a gauge or a worker's name does. */
  note(answer: Fields, time: number, learns: boolean): void {
    if (learns)
      this.fields ??= new Map(
        [...answer].map(([path, last]) => [path, { last, earlier: new Set(), onlyFalls: true, moments: [] }]),
      )
    for (const [path, field] of this.fields ?? []) {
      const value = answer.get(path)
      if (learns && (value === undefined || field.earlier.has(value))) this.fields?.delete(path)
      else if (value !== undefined && value !== field.last) {
        if (learns) field.earlier.add(field.last)
        field.onlyFalls &&= Number(value) < Number(field.last)
        Object.assign(field, { last: value, moments: withMoment(field.moments, time) })
      }
    }
  }

  /** By path: when it last changed, the latest first. A count that only falls will run out. */
  get moments(): [path: string, moments: number[]][] {
    return [...(this.fields ?? [])].flatMap(([path, { onlyFalls, moments }]) => (onlyFalls ? [] : [[path, moments]]))
  }
}
