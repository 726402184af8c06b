import type { Finding } from '../finding'
import { sideEffects } from './effects'
import { rampFindings } from './findings'
import type { Ramp } from './ramp'

export interface RampChange {
  /** Findings of the changed ramp that the present one lacks, errors first. */
  broken: Finding[]
  /** Findings of the present ramp that the change ends. */
  mended: Finding[]
  /** A sentence on each pin that it displaces, and on any slot that opens early. */
  effects: string[]
}

/** What a change would break and mend. A finding follows its slot when that moves. */
export function compareRamps(before: Ramp, after: Ramp): RampChange {
  const named = (ramp: Ramp) =>
    new Map(rampFindings(ramp).map((found) => [`${found.code} ${ramp.track.slots[found.slot!]?.id}`, found]))
  const [was, now] = [named(before), named(after)]
  const only = (these: typeof was, not: typeof was) =>
    [...these].flatMap(([name, found]) => (not.has(name) ? [] : [found]))
  const errorsFirst = (a: Finding, b: Finding) =>
    Number(b.severity === 'error') - Number(a.severity === 'error')
  return {
    broken: only(now, was).sort(errorsFirst),
    mended: only(was, now),
    effects: sideEffects(before, after),
  }
}
