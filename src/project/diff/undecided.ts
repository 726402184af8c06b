// Where a diff stopped measuring a long track. A finding that is still in doubt is neither new nor resolved, and a note says so.
import type { Finding } from '#core/finding'
import { isBreach, nameOf } from '#core/ramp/pace'
import { count } from '#core/text'
import type { FindingChanges } from './findings'
import { mapSides, type Side } from './sides'
import type { TrackPair } from './tracks'
import type { Gap } from './unread'
import type { Survey } from './unsettled'

export interface Undecided extends Pick<Survey, 'doubts'> {
  track: TrackPair
  /** How many of its slots were not measured. */
  unmeasured: number
}

export function withoutUndecided(
  { added, removed }: FindingChanges,
  { track, doubts }: Undecided,
): FindingChanges {
  const { steps, origins } = track.alignment
  const places = { before: new Map([...origins].map(([to, from]) => [from, to])), after: origins }
  const inDoubt = mapSides({ before: 'after', after: 'before' } as const, (other: Side, side) => {
    const names = doubts.flatMap(({ at, codes }) => {
      // A slot that moved has two steps, and a doubt at either is one about both.
      const slot = steps[at]![side] ?? places[other].get(steps[at]![other]!) ?? -1
      const planned = codes.some(isBreach) ? ['ramp/plan'] : []
      return [...codes, ...planned].map((code) => nameOf({ code, slot }))
    })
    return new Set(names)
  })
  const isSure = ({ gameId, trackId, code, slot }: Finding, side: Side) =>
    gameId !== track.gameId ||
    trackId !== track.id ||
    slot === undefined ||
    !inDoubt[side].has(nameOf({ code, slot }))
  return {
    added: added.filter((finding) => isBreach(finding.code) || isSure(finding, 'after')),
    removed: removed.filter((finding) => isSure(finding, 'before')),
  }
}

export function undecidedGap({ track, unmeasured }: Undecided): Gap {
  return {
    message: `In “${track.after?.title || track.id}”, a warning may also be new or a problem resolved, but to tell takes measuring up to ${count(unmeasured, 'unchanged slot')}. No new error is missed. Add --strict to measure them.`,
  }
}
