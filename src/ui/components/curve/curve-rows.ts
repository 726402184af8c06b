import type { CsvCell } from '#core/csv'
import { slotName } from '#core/ramp/ramp'
import type { Targets } from '#core/target-curve'
import type { Curve, CurveSeries } from './curve'
import { TARGET_NAMES } from './target'

const HEADER = ['Slot', 'Title', 'Item', 'Score', 'Measured tier', 'Effective tier', 'Target', 'Cooldown']

/** The whole track for a spreadsheet, whatever part of it is in sight. */
export function curveRows(
  { ramp, cooldowns }: Curve,
  lines: readonly CurveSeries[],
  targets?: Targets,
): CsvCell[][] {
  const aim = targets
    ? [`${TARGET_NAMES[targets.measure]}${targets.measure === 'winRate' ? ' (%)' : ''}`]
    : []
  const rows = ramp.track.slots.map(({ itemId, target, chapter }, at) => {
    const { rating, measuredTier, effectiveTier } = ramp.standings[at] ?? {}
    const value = targets?.values[at]
    const facts = [at + 1, slotName(ramp, at), itemId, rating?.score, measuredTier, effectiveTier, target]
    return [
      ...facts,
      cooldowns[at] ? 'yes' : 'no',
      ...lines.map(({ valueAt }) => valueAt(at)),
      chapter,
      ...aim.map(() => value && Math.round(value * 100) / 100),
    ]
  })
  return [[...HEADER, ...lines.map(({ label }) => label), 'Chapter', ...aim], ...rows]
}
