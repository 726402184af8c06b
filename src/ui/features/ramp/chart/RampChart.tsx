import type { Finding } from '#core/finding'
import type { Ramp } from '#core/ramp/ramp'
import { CurveChart } from '../../../components/curve/CurveChart'
import { useObservedSeries } from '../../playtests/useObservedSeries'
import type { Selection } from '../useSelection'
import { MechanicStrip } from './MechanicStrip'

interface RampChartProps {
  /** During a drag, the ramp that the drop would make. */
  ramp: Ramp
  findings: readonly Finding[]
  selection: Selection
  /** Of the plot, in pixels. */
  height: number
}

/** The curve of the track that is being edited. */
export function RampChart({ ramp, findings, selection, height }: RampChartProps) {
  const observed = useObservedSeries(ramp.track)
  return (
    <CurveChart
      ramp={ramp}
      findings={findings}
      series={observed}
      selected={selection.ids}
      onSelect={selection.select}
      height={height}
      footer={<MechanicStrip ramp={ramp} onSelect={selection.select} />}
    />
  )
}
