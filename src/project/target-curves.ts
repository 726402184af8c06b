import { cellOfItem } from '#core/columns'
import {
  pointsOn,
  targetCurveSchema,
  valuesBetween,
  type TargetCurve,
  type Targets,
} from '#core/target-curve'
import type { Track } from '#core/track'
import { readTargets } from '#imports/target-cells'
import { defineCollection } from './collection'
import { fileName } from './files/paths'
import { itemsOf, rubricIn, tracksOf, type Project } from './project'
import { mainTrackOf } from './standing'

/** Under `<game>/<track>`. They lie apart from the tracks, since a game's own files may hold those. */
export const targetCurves = defineCollection('target-curves', targetCurveSchema)

export type TrackName = Pick<Track, 'game' | 'id'>
type Library = Pick<Project, 'catalogue' | 'games' | 'items' | 'documents'>

export function targetCurveId({ game, id }: TrackName): string {
  return `${game}/${fileName(id).slice(0, -'.json'.length)}`
}

export function targetCurveOf(
  project: Pick<Project, 'documents'>,
  track: TrackName,
): TargetCurve | undefined {
  return targetCurves.get(project, targetCurveId(track))
}

const columns = new WeakMap<
  TargetCurve,
  { items: Project['items']; byItem: Map<string | undefined, number | undefined> }
>()

/** A drawn curve stays with the positions of the slots, and a column's values move with the items. */
export function targetsOf(project: Library, track: Track): Targets | undefined {
  const curve = targetCurveOf(project, track)
  if (!curve) return undefined
  const { slots } = track
  const { measure } = curve
  if (curve.source === 'drawn')
    return { measure, values: valuesBetween(pointsOn(curve, slots), slots.length) }
  let known = columns.get(curve)
  if (known?.items !== project.items) {
    const [{ game }, items] = [rubricIn(project, track.game), itemsOf(project, track.game)]
    const cells = items.map((item) => cellOfItem(game, item, curve.column))
    const values = readTargets(curve.column, cells, measure, curve.notation)
    known = { items: project.items, byItem: new Map(items.map(({ id }, at) => [id, values[at]])) }
    columns.set(curve, known)
  }
  const { byItem } = known
  return { measure, values: slots.map(({ itemId }) => byItem.get(itemId)) }
}

/** By item, in per cent. Of several tracks that give one, the main track counts, and then the first. */
export function targetWinRates(project: Project, gameId: string): Map<string, number> {
  const rates = new Map<string, number>()
  const main = mainTrackOf(project, gameId)
  const tracks = tracksOf(project, gameId).sort((a, b) => Number(b === main) - Number(a === main))
  for (const track of tracks) {
    const targets = targetsOf(project, track)
    if (targets?.measure !== 'winRate') continue
    track.slots.forEach(({ itemId }, at) => {
      const rate = targets.values[at]
      if (itemId !== undefined && rate !== undefined && !rates.has(itemId)) rates.set(itemId, rate)
    })
  }
  return rates
}
