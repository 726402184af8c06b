import type { TargetCurve } from '#core/target-curve'
import type { Draft } from '../edit'
import { targetCurveId, targetCurveOf, targetCurves, type TrackName } from '../target-curves'

/** With no curve, it removes the one that the track has. */
export function setTargetCurve(draft: Draft, track: TrackName, curve: TargetCurve | undefined): void {
  if (curve) targetCurves.put(draft, targetCurveId(track), curve)
  else targetCurves.remove(draft, targetCurveId(track))
}

/** For a track that is duplicated. */
export function copyTargetCurve(draft: Draft, from: TrackName, toId: string): void {
  setTargetCurve(draft, { game: from.game, id: toId }, targetCurveOf(draft.project, from))
}

/** For a track that gets another id. */
export function moveTargetCurve(draft: Draft, from: TrackName, toId: string): void {
  copyTargetCurve(draft, from, toId)
  setTargetCurve(draft, from, undefined)
}
