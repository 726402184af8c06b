import { useCallback, useMemo, useState } from 'react'
import { sameJson } from '#core/json'
import { pointsOn, type TargetMeasure, type TargetPoint } from '#core/target-curve'
import { drawnCurve } from '#core/target-points'
import type { Track } from '#core/track'
import { setTargetCurve } from '#project/edits/target-curves'
import { targetCurveOf } from '#project/target-curves'
import { edit, useProject } from '../../../store/project'

/** A drawn target curve while its points are being edited. */
export interface Drawing {
  measure: TargetMeasure
  /** Of the track. */
  length: number
  /** While one is dragged, as they would be if it were let go. */
  points: TargetPoint[]
  isMoving: boolean
  /** The index of the point that the fields show, or -1 if there are none. */
  active: number
  /** No slot has been selected since a point was chosen, so keys mean the point. */
  hasKeys: boolean
  /** The slot of the point that was last chosen, which the chart keeps in sight. */
  revealed: number | undefined
  /** Makes a point the active one. With `moving`, it also shows those points without storing them. */
  choose: (index: number, moving?: TargetPoint[]) => void
  /** One step for Undo. */
  save: (label: string, points: TargetPoint[], active: number) => void
  remove: (index: number) => void
  finish: () => void
}

interface Session {
  /** The selection's cursor at the time. */
  cursor: number
  /** At first, the last point up to the cursor. */
  active?: number
  revealed?: number
  moving?: TargetPoint[]
}

export function useDrawing(
  track: Track,
  cursor: number,
): { drawing: Drawing | undefined; startDrawing: () => void } {
  const curve = useProject((project) => targetCurveOf(project, track))
  const drawn = curve?.source === 'drawn' ? curve : undefined
  const stored = useMemo(() => drawn && pointsOn(drawn, track.slots), [drawn, track])
  const [session, setSession] = useState<Session>()
  const startDrawing = useCallback(() => setSession({ cursor }), [cursor])
  // Undo or another tab has taken the curve away.
  if (session && !drawn) setSession(undefined)
  if (!session || !drawn || !stored) return { drawing: undefined, startDrawing }

  const hasKeys = session.cursor === cursor
  const points = session.moving ?? stored
  const nearest = points.findLastIndex(({ at }) => at <= session.cursor)
  const save: Drawing['save'] = (label, next, active) => {
    setSession({ cursor, active, revealed: next[active]?.at })
    if (sameJson(next, stored)) return
    edit(label, (draft) =>
      setTargetCurve(draft, track, { ...drawn, ...drawnCurve(drawn.measure, next, track.slots) }),
    )
  }
  const drawing: Drawing = {
    measure: drawn.measure,
    length: track.slots.length,
    points,
    isMoving: session.moving !== undefined,
    active: Math.min(session.active ?? Math.max(0, nearest), points.length - 1),
    hasKeys,
    revealed: hasKeys ? session.revealed : undefined,
    choose: (active, moving) =>
      setSession({ cursor, active, moving, revealed: (moving ?? stored)[active]?.at }),
    save,
    remove: (index) =>
      save('Remove a point of the target', points.toSpliced(index, 1), Math.max(0, index - 1)),
    finish: () => setSession(undefined),
  }
  return { drawing, startDrawing }
}
