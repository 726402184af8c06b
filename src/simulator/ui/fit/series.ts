import type { LegendEntry } from '#ui/kit/charts/Legend'
import type { BySource } from '../../engine/fit/comparison'

export const SERIES: BySource<LegendEntry> = {
  logged: { label: 'Logged', color: 'var(--line-control)' },
  fitted: { label: 'Fitted', color: 'var(--series-0)', shape: 'line' },
  assumed: { label: 'Assumed', color: 'var(--series-1)', shape: 'dashed' },
}
