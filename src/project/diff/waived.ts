// A waiver holds only while its warning is about the same items and tiers, so where it hides a warning on one side
// alone, those must be known.
import { groupBy } from '#core/group'
import { sameJson } from '#core/json'
import { isBreach } from '#core/ramp/pace'
import { checkProject } from '../findings'
import { keyOf, type Project, type Ratings } from '../project'
import { subjectKey, waivers, type Waiver } from '../waivers'
import type { Step } from './alignment'
import { mapSides, SIDES, type Sides } from './sides'
import type { TrackPair } from './tracks'

/** Whether a slot has a waiver of a pace fault on both sides, or on one. */
export type Waived = 'kept' | 'changed'

export interface DiffWaiver extends Waiver {
  status: Waived
}

export function waiversIn(projects: Sides<Project>): DiffWaiver[] {
  const stored = mapSides(
    projects,
    (project) => new Map(waivers.all(project).map(({ value }) => [subjectKey(value), value])),
  )
  return Array.from(new Map([...stored.before, ...stored.after]), ([key, waiver]) => ({
    ...waiver,
    status: SIDES.every((side) => stored[side].has(key)) ? 'kept' : 'changed',
  }))
}

const keyOfItem = ({ gameId = '', itemId = '' }: Pick<Waiver, 'gameId' | 'itemId'>) => keyOf(gameId, itemId)

/** The items whose waivers changed, or whose findings so far are about other things. */
export function waivedItems(
  projects: Sides<Project>,
  ratings: Sides<Ratings>,
  all: readonly DiffWaiver[],
): string[] {
  if (all.length === 0) return []
  const findings = mapSides(projects, (project, side) => {
    const { open, accepted } = checkProject(project, ratings[side])
    return groupBy([...open, ...accepted.map(({ finding }) => finding)], keyOfItem)
  })
  const subjects = (key: string) => mapSides(findings, (byItem) => byItem.get(key)?.map(subjectKey))
  return all.flatMap((waiver) => {
    const { before, after } = subjects(keyOfItem(waiver))
    return waiver.status === 'changed' || !sameJson(before, after) ? keyOfItem(waiver) : []
  })
}

const PACE_WARNINGS = ['ramp/spike', 'ramp/reset', 'ramp/plan']

export function waivedSteps(pair: TrackPair, all: readonly DiffWaiver[]): Map<Step, Waived> {
  const own = all.filter(
    ({ gameId, trackId, code }) =>
      gameId === pair.gameId && trackId === pair.id && (isBreach(code) || PACE_WARNINGS.includes(code)),
  )
  const byItem = groupBy(own, ({ itemId }) => itemId)
  const steps = new Map<Step, Waived>()
  for (const step of pair.alignment.steps) {
    const slot = pair.after?.slots[step.after ?? -1]
    const found = slot && byItem.get(slot.itemId)
    if (found) steps.set(step, found.some(({ status }) => status === 'changed') ? 'changed' : 'kept')
  }
  return steps
}
