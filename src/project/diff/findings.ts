import type { Finding } from '#core/finding'
import { groupBy } from '#core/group'
import { WILL_NOT_LOAD } from '#core/loader'
import { keyOf, type Project } from '../project'
import { mapSides, type Side, type Sides } from './sides'
import type { TrackPair } from './tracks'

export interface FindingChanges {
  /** As the later side has them. */
  added: Finding[]
  /** As the earlier side had them. */
  removed: Finding[]
}

/** Each of these stands for many kinds of fault, which only the wording tells apart. */
const GENERAL_CODES = new Set([
  'item/invalid',
  'item/warning',
  'promotion/gate-failed',
  'ramp/failed-check',
  WILL_NOT_LOAD,
])

/** A finding stays the same one while its slot moves, its item is renamed, or a figure in it changes. */
export function findingChanges(
  projects: Sides<Project>,
  findings: Sides<readonly Finding[]>,
  tracks: readonly TrackPair[],
): FindingChanges {
  const origins = new Map(tracks.map(({ gameId, id, alignment }) => [keyOf(gameId, id), alignment.origins]))

  function wordingOf({ gameId = '', itemId = '', message }: Finding, side: Side): string {
    const name = projects[side].items.get(keyOf(gameId, itemId))?.name
    const unnamed = name === undefined ? message : message.replaceAll(`“${name}”`, '')
    // A number in quotes is part of a name.
    return unnamed.replace(/(“[^”]*”|"[^"]*")|\d+(?:[.,]\d+)*(?:( [a-z]+?)s?\b)?/g, '$1$2')
  }

  function identityOf(finding: Finding, side: Side): string {
    const { code, severity, gameId = '', itemId, trackId, slot, file } = finding
    const origin =
      side === 'before' || slot === undefined
        ? slot
        : (origins.get(keyOf(gameId, trackId ?? ''))?.get(slot) ?? 'new')
    const isGeneral = GENERAL_CODES.has(code) || (itemId ?? trackId) === undefined
    const wording = isGeneral ? wordingOf(finding, side) : ''
    return JSON.stringify([code, severity, gameId, itemId, trackId, origin, file, wording])
  }

  const left = mapSides(findings, (all) => new Set(all))
  // Of several alike, those that read the same are paired first.
  for (const extra of [({ message }: Finding) => message, wordingOf, () => '']) {
    const keyFor = (finding: Finding, side: Side) => identityOf(finding, side) + extra(finding, side)
    const earlier = groupBy(left.before, (finding) => keyFor(finding, 'before'))
    for (const finding of left.after) {
      const twin = earlier.get(keyFor(finding, 'after'))?.pop()
      if (!twin) continue
      left.before.delete(twin)
      left.after.delete(finding)
    }
  }
  return { added: [...left.after], removed: [...left.before] }
}
