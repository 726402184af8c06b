import { errorsFirst, type Finding } from '../finding'
import { sideEffects } from './effects'
import { rampFindings } from './findings'
import type { Ramp } from './ramp'

export interface RampChange {
  /** All those of the changed ramp. */
  findings: Finding[]
  /** Findings of the changed ramp that the present one lacks, errors first. */
  broken: Finding[]
  /** Findings of the present ramp that the change ends. */
  mended: Finding[]
  /** What else it does to chapters, texts, pins and unlocks, a sentence each. */
  effects: string[]
}

/** A drag compares one ramp with many. */
const judged = new WeakMap<Ramp, Map<string, Finding>>()

const byName = (ramp: Ramp, findings: readonly Finding[]) =>
  new Map(findings.map((found) => [`${found.code} ${ramp.track.slots[found.slot!]?.id}`, found]))

/** What a change would break and mend. A finding follows its slot when that moves. */
export function compareRamps(before: Ramp, after: Ramp): RampChange {
  const findings = rampFindings(after)
  const [was, now] = [judged.get(before) ?? byName(before, rampFindings(before)), byName(after, findings)]
  judged.set(before, was)
  const only = (these: typeof was, not: typeof was) =>
    [...these].flatMap(([name, found]) => (not.has(name) ? [] : [found]))
  return {
    findings,
    broken: errorsFirst(only(now, was)),
    mended: only(was, now),
    effects: sideEffects(before, after),
  }
}

/** What a change would do besides what was asked, a sentence each. */
export function harmsOf({ effects, broken }: RampChange): string[] {
  return [...effects, ...broken.map(({ message }) => message)]
}

export function isAboutUnlocks({ code }: Finding): boolean {
  return code === 'ramp/unreachable' || code === 'ramp/unlock-order' || code === 'ramp/shortcut'
}
