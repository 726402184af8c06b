import { useMemo } from 'react'
import { dropOffAlong } from '#core/playtest/observation'
import { MAX_SCORE } from '#core/scoring'
import type { Track } from '#core/track'
import { observedIn } from '#project/observed'
import type { CurveSeries } from '../../components/curve/curve'
import { useProject } from '../../store/project'

/** What players did on each slot of a track, as series for the ramp's curve. Without results there are none. */
export function useObservedSeries({ game, slots }: Track): CurveSeries[] {
  const observed = useProject((project) => observedIn(project, game))
  return useMemo(() => {
    const levels = slots.map(({ itemId }) => observed?.byItem.get(itemId ?? ''))
    if (levels.every((level) => level?.difficulty === undefined)) return []
    const lost = (winRate?: number) => (winRate === undefined ? undefined : MAX_SCORE * (1 - winRate))
    const basis = levels.some((level) => level?.winRate !== undefined) ? '% of attempts lost' : 'time, scaled'
    const origin = observed?.playtest.simulated ? 'Simulated' : 'Observed'
    const difficulty = {
      id: 'observed',
      label: `${origin} (${basis})`,
      values: levels.map((level) => level?.difficulty),
      low: levels.map((level) => lost(level?.interval?.high)),
      high: levels.map((level) => lost(level?.interval?.low)),
      thin: levels.map((level) => level?.thin ?? false),
    }
    const dropOff = dropOffAlong(levels)?.map((share) =>
      share === undefined ? undefined : MAX_SCORE * share,
    )
    return dropOff ? [difficulty, { id: 'drop-off', label: 'Drop-off (%)', values: dropOff }] : [difficulty]
  }, [observed, slots])
}
