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
  // A drag gives new slots at each step, so whatever rests on the playtest alone is kept apart.
  const lines = useMemo(() => (observed && raw ? linesOf(observed, raw) : []), [observed, raw])
  return useMemo(() => {
    const series = lines.map((along) => along(slots))
    return series[0] && slots.some((_, at) => series[0]!.valueAt(at) !== undefined) ? series : []
  }, [lines, slots])
}

type Along = (slots: readonly Slot[]) => CurveSeries

function linesOf(observed: Observed, raw: Observed): Along[] {
  const shares = new Map(
    observed.levels.flatMap(({ item, dropOff }) =>
      item && dropOff !== undefined ? [[item.id, MAX_SCORE * dropOff] as const] : [],
    ),
  )
  const dropOff: Along = (slots) => ({
    id: 'drop-off',
    label: 'Drop-off as played (%)',
    valueAt: (at) => shares.get(slots[at]?.itemId ?? ''),
  })
  return [
    difficultyOf('observed', observed),
    ...(shares.size > 0 ? [dropOff] : []),
    ...(isAdjusted(observed) ? [difficultyOf('raw', raw)] : []),
  ]
}

function isAdjusted({ levels, figure }: Observed): boolean {
  return levels.some(({ observation }) => observation.estimates[figure]?.adjusted)
}

function difficultyOf(id: string, observed: Observed): Along {
  const origin = observed.playtest.simulated ? 'Simulated' : 'Observed'
  const unit = observed.figure === 'winRate' ? '% of attempts lost' : 'time, scaled'
  const label = `${origin}${isAdjusted(observed) ? ', adjusted' : ''} (${unit})`
  const anyThin = observed.levels.some(({ observation }) => observation.thin)
  return (slots) => {
    const levelAt = (at: number) => observed.byItem.get(slots[at]?.itemId ?? '')
    return {
      id,
      label,
      valueAt: (at) => levelAt(at)?.difficulty,
      intervalAt: (at) => levelAt(at)?.difficultyInterval,
      isThin: anyThin ? (at) => levelAt(at)?.thin === true : undefined,
    }
  }
}
