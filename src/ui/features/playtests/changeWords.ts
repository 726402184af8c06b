import type { CsvCell } from '#core/csv'
import type { Verdict } from '#core/playtest/changes'
import type { Figure } from '#core/playtest/observation'
import type { PlaytestChanges } from '#project/playtest-changes'
import type { Tone } from '../../kit/Badge'
import { formatDelta } from '../../kit/format'

/** In the order in which they deserve a look. */
export const VERDICTS: Record<Verdict, { label: string; tone?: Tone }> = {
  harder: { label: 'Harder', tone: 'error' },
  easier: { label: 'Easier', tone: 'success' },
  'only-after': { label: 'Only after', tone: 'info' },
  'only-before': { label: 'Only before', tone: 'info' },
  untested: { label: 'Cannot tell' },
  noise: { label: 'Within noise' },
  'no-figure': { label: 'No figure' },
}

export function formatChange(figure: Figure, change: number | undefined): string {
  if (change === undefined) return '–'
  const isOne = Math.round(100 * Math.abs(change)) === 1
  return `${formatDelta(100 * change, 0)}${figure === 'seconds' ? '%' : isOne ? ' point' : ' points'}`
}

export function changeRecords({ levels, figure, adjusted }: PlaytestChanges): CsvCell[][] {
  const name = `${adjusted ? 'adjusted_' : ''}${figure === 'winRate' ? 'win_rate' : 'seconds'}`
  const sides = ['before', 'after'] as const
  return [
    [
      'level',
      'name',
      ...sides.flatMap((side) => [`${name}_${side}`, `low_${side}`, `high_${side}`]),
      'change',
      'verdict',
    ],
    ...levels.map((level) => [
      level.level,
      level.name,
      ...sides.flatMap((side) => [
        level[side]?.value,
        level[side]?.interval?.low,
        level[side]?.interval?.high,
      ]),
      level.change,
      level.verdict,
    ]),
  ]
}
