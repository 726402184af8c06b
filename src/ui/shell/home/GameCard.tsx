import { useMemo } from 'react'
import { Link } from 'wouter'
import { spreadOf, unscoredIn } from '#core/spread'
import { count } from '#core/text'
import { rubricIn, type ProjectGame } from '#project/project'
import { useView } from '../../catalogue/context'
import { tierColor } from '../../components/TierBadge'
import { TierBar } from '../../components/TierBar'
import { Swatch } from '../../kit/charts/Legend'
import { formatNumber } from '../../kit/format'
import { Panel } from '../../kit/Layout'
import { paths } from '../../routing/paths'
import { useProject } from '../../store/project'
import { useStandings } from '../../store/standings'
import styles from './Home.module.css'

/** One game's spread of tiers. Each tier leads to its items in the library. */
export function GameCard({ game }: { game: ProjectGame }) {
  const { ladder, noun } = useProject((project) => rubricIn(project, game.id))
  const standings = useStandings(game.id)
  const spread = useMemo(() => spreadOf(ladder, standings), [ladder, standings])
  const Icon = useView(game.type)?.icon
  const unscored = unscoredIn(spread)
  return (
    <Panel className={styles.game}>
      <h2>
        <Link href={paths.library(game.id)}>
          {Icon && <Icon className="muted" />}
          <span className="truncate">{game.name}</span> <small>{count(standings.length, noun)}</small>
        </Link>
      </h2>
      <TierBar spread={spread} />
      <ul>
        {ladder.map(({ id, label }, rank) => (
          <li key={id}>
            <Link href={paths.library(game.id, { tier: id })}>
              <Swatch color={tierColor(rank, ladder.length)} />
              <span className="truncate">{label}</span> <b>{formatNumber(spread.tiers[rank])}</b>
            </Link>
          </li>
        ))}
      </ul>
      {unscored > 0 && (
        <p className="muted small">{count(unscored, `${noun} has`, `${noun}s have`)} no score.</p>
      )}
    </Panel>
  )
}
