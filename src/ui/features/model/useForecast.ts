import { useDeferredValue, useMemo } from 'react'
import type { Rubric } from '#core/rating'
import { scoreOf, tierOfScore } from '#core/scoring'
import { spreadOf } from '#core/spread'
import { useStandings } from '../../store/standings'

/** The library's present measurements, scored under a draft. It trails the typing, so that the fields stay quick. */
export function useForecast(gameId: string, drafted: Rubric) {
  const standings = useStandings(gameId)
  const { scoring, ladder } = useDeferredValue(drafted)
  const solved = useMemo(
    () => standings.flatMap(({ rating }) => (rating?.verdict === 'solved' ? [rating] : [])),
    [standings],
  )
  const measured = useMemo(() => solved.map(({ metrics }) => metrics), [solved])
  return useMemo(() => {
    const placed = solved.map(({ verdict, metrics, tier: present }) => {
      const { score } = scoreOf(scoring, metrics)
      const tier = scoring.tierBounds ? tierOfScore(scoring.tierBounds, score) : present
      return { rating: { verdict, score, tier }, effectiveTier: tier }
    })
    return {
      measured,
      spread: spreadOf(ladder, placed),
      scores: placed.map(({ rating }) => rating.score),
      rescored: placed.filter(({ rating }, at) => rating.score !== solved[at]?.score).length,
      moved: placed.filter(({ rating }, at) => rating.tier !== solved[at]?.tier).length,
    }
  }, [solved, measured, scoring, ladder])
}
