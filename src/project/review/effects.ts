import * as z from 'zod'
import { compareRamps } from '#core/ramp/change'
import { rampOf } from '#core/ramp/ramp'
import type { Standing } from '#core/standing'
import type { Track } from '#core/track'
import { tracksOf, type Project, type Ratings } from '../project'
import { isMainTrack, standingsIn } from '../standing'

const noteSchema = z.looseObject({ severity: z.enum(['error', 'warning']), message: z.string() })

/** What an override does to one track that holds its item. */
export const effectSchema = z.looseObject({
  trackId: z.string(),
  title: z.string(),
  slot: z.int().min(0),
  broken: z.array(noteSchema),
  mended: z.array(noteSchema),
})

export type TrackEffect = z.infer<typeof effectSchema>

/** Labels that were read from a file follow the tier at the next save, so they are no effect. */
export function unlabelled(track: Track): Track {
  return { ...track, slots: track.slots.map((slot) => ({ ...slot, stored: undefined })) }
}

/** Compares each track with the item at its measured tier and at its authored one. */
export function effectsOf(project: Project, ratings: Ratings, standing: Standing): TrackEffect[] {
  const { item, rubric, override, measuredTier } = standing
  const lookUp = standingsIn(project, ratings, item.game)
  // An override that waits for its item to be reclassified never acts on a generated item.
  const subject = standing.missing.includes('reclassification') ? { ...item, class: 'hybrid' as const } : item
  return tracksOf(project, item.game).flatMap((track) => {
    const slot = track.slots.findIndex(({ itemId }) => itemId === item.id)
    if (slot < 0 || !override) return []
    const rampAt = (effectiveTier: string | undefined) =>
      rampOf(
        unlabelled(track),
        rubric,
        (id) => (id === item.id ? { ...standing, item: subject, effectiveTier } : lookUp(id)),
        isMainTrack(project, track),
      )
    const { broken, mended } = compareRamps(rampAt(measuredTier), rampAt(override.tier))
    const notes = (findings: typeof broken) =>
      findings.map(({ severity, message }) => ({ severity, message }))
    return [{ trackId: track.id, title: track.title, slot, broken: notes(broken), mended: notes(mended) }]
  })
}
