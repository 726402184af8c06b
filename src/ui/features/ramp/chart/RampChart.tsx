import { useMemo, useState } from 'react'
import type { Finding } from '#core/finding'
import type { Ramp } from '#core/ramp/ramp'
import { valuesBetween } from '#core/target-curve'
import { keyOf } from '#project/project'
import { targetsOf } from '#project/target-curves'
import { CurveChart } from '../../../components/curve/CurveChart'
import { useProject } from '../../../store/project'
import { useObservedSeries } from '../../playtests/useObservedSeries'
import type { Selection } from '../useSelection'
import { DepartureStrip } from './Departures'
import { MechanicStrip } from './MechanicStrip'
import { PointBar } from './PointBar'
import { TargetHandles } from './TargetHandles'
import { TargetPopover } from './TargetPopover'
import { useDrawing } from './useDrawing'

interface RampChartProps {
  /** During a drag, the ramp that the drop would make. */
  ramp: Ramp
  findings: readonly Finding[]
  selection: Selection
  /** Of the plot, in pixels. */
  height: number
}

/** More points than this crowd each other, so drawing starts zoomed in. */
const HANDLES_IN_SIGHT = 40

/** The curve of the track that is being edited. */
export function RampChart({ ramp, findings, selection, height }: RampChartProps) {
  const project = useProject()
  const { track } = ramp
  // The lists under the chart wait for the drop, so that a step of a drag only draws.
  const [stored, setStored] = useState(ramp)
  if (stored !== ramp && project.tracks.get(keyOf(track.game, track.id)) === track) setStored(ramp)
  const observed = useObservedSeries(track)
  const { drawing, startDrawing } = useDrawing(stored.track, selection.cursor)
  const { measure, points } = drawing?.isMoving ? drawing : {}
  const targets = useMemo(
    () =>
      measure && points
        ? { measure, values: valuesBetween(points, track.slots.length) }
        : targetsOf(project, track),
    [project, track, measure, points],
  )
  return (
    <CurveChart
      ramp={ramp}
      findings={findings}
      series={observed}
      targets={targets}
      selected={selection.ids}
      cursor={drawing?.revealed ?? selection.cursor}
      closeUp={drawing && (HANDLES_IN_SIGHT * drawing.length) / drawing.points.length}
      onSelect={selection.select}
      height={height}
      overlay={drawing && ((scale) => <TargetHandles drawing={drawing} scale={scale} />)}
      actions={<TargetPopover ramp={stored} onSelect={selection.select} onDraw={startDrawing} />}
      footer={
        drawing ? (
          <PointBar drawing={drawing} />
        ) : (
          <>
            {targets && <DepartureStrip ramp={stored} onSelect={selection.select} />}
            <MechanicStrip ramp={ramp} onSelect={selection.select} />
          </>
        )
      }
    />
  )
}
