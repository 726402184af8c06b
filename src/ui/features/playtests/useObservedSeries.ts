import { useMemo } from 'react'
import type { Basis } from '#core/playtest/observation'
import { MAX_SCORE } from '#core/scoring'
import type { Slot, Track } from '#core/track'
import { observedIn, type Observed } from '#project/observed'
import type { CurveSeries } from '../../components/curve/curve'
import { useProject } from '../../store/project'

/** What players did on each slot of a track, as series for the ramp's curve. Without results there are none. */
export function useObservedSeries({ game, slots }: Track, basis?: Basis): CurveSeries[] {
  const observed = useProject((project) => observedIn(project, game, basis))
  const raw = useProject((project) => observedIn(project, game, 'raw'))
  return useMemo(() => {
    if (!observed || !raw) return []
    const difficulty = difficultyAlong(slots, observed)
    if (difficulty.values.every((value) => value === undefined)) return []
    const shares = new Map(
      observed.levels.flatMap(({ item, dropOff }) =>
        item && dropOff !== undefined ? [[item.id, MAX_SCORE * dropOff] as const] : [],
      ),
    )
    const dropOff = {
      id: 'drop-off',
      label: 'Drop-off as played (%)',
      values: slots.map(({ itemId = '' }) => shares.get(itemId)),
    }
    return [
      difficulty,
      ...(shares.size > 0 ? [dropOff] : []),
      ...(isAdjusted(observed) ? [{ ...difficultyAlong(slots, raw), id: 'raw' }] : []),
    ]
  }, [observed, raw, slots])
}

function isAdjusted({ levels, figure }: Observed): boolean {
  return levels.some(({ observation }) => observation.estimates[figure]?.adjusted)
}

function difficultyAlong(slots: readonly Slot[], observed: Observed): CurveSeries {
  const levels = slots.map(({ itemId = '' }) => observed.byItem.get(itemId))
  const origin = observed.playtest.simulated ? 'Simulated' : 'Observed'
  const unit = observed.figure === 'winRate' ? '% of attempts lost' : 'time, scaled'
  return {
    id: 'observed',
    label: `${origin}${isAdjusted(observed) ? ', adjusted' : ''} (${unit})`,
    values: levels.map((level) => level?.difficulty),
    low: levels.map((level) => level?.difficultyInterval?.low),
    high: levels.map((level) => level?.difficultyInterval?.high),
    thin: levels.map((level) => level?.thin ?? false),
  }
}
