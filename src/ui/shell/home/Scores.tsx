import { useMemo, type ReactNode } from 'react'
import { spreadOf } from '#core/spread'
import { rubricIn, type ProjectGame } from '#project/project'
import { ScoreSpread } from '../../components/ScoreSpread'
import { tierLegend } from '../../components/TierBadge'
import { useProject } from '../../store/project'
import { useStandings } from '../../store/standings'

export default function Scores({
  game,
  height,
  actions,
}: {
  game: ProjectGame
  height: number
  actions: ReactNode
}) {
  const { ladder, noun } = useProject((project) => rubricIn(project, game.id))
  const standings = useStandings(game.id)
  const spread = useMemo(() => spreadOf(ladder, standings), [ladder, standings])
  return (
    <ScoreSpread
      title="Spread of scores"
      description="Once these are put in the order of play, that order is shown here."
      {...{ spread, ladder, noun, actions }}
      legend={tierLegend(ladder)}
      height={height}
    />
  )
}
