// The parts of a probe's answers that only ever grow, as a version or a count does. They show work that the wire does not.
import type { Fields } from '../model/probe.js'
import { withMoment } from '../model/work.js'

const isLess = (a: string, b: string) => (Number.isNaN(Number(a) + Number(b)) ? a < b : Number(a) < Number(b))

export class MovingFields {
  private fields?: Map<string, { last: string; moments: number[] }>

  /** While it `learns`, a part that falls or goes missing is dropped. */
  note(answer: Fields, time: number, learns: boolean): void {
    if (learns) this.fields ??= new Map([...answer].map(([path, last]) => [path, { last, moments: [] }]))
    for (const [path, field] of this.fields ?? []) {
      const value = answer.get(path)
      if (learns && (value === undefined || isLess(value, field.last))) this.fields?.delete(path)
      else if (value !== undefined && value !== field.last)
        Object.assign(field, { last: value, moments: withMoment(field.moments, time) })
    }
  }

  /** By path: when it last changed, the latest first. */
  get moments(): [path: string, moments: number[]][] {
    return [...(this.fields ?? [])].flatMap(([path, { moments }]) => (moments.length > 0 ? [[path, moments]] : []))
  }
}
