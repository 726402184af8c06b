import { lazy, Suspense } from 'react'
import type { ProjectGame } from '#project/project'
import { mainTrackOf } from '#project/standing'
import { ChartSubject } from '../../kit/charts/ChartSubject'
import { Select } from '../../kit/Field'
import { Panel } from '../../kit/Layout'
import { useQueryParam } from '../../routing/router'
import { useProject } from '../../store/project'
import styles from './Home.module.css'
import { RampSketch } from './RampSketch'

const Scores = lazy(() => import('./Scores'))

/** A game's main track or, while it has none, the spread of its scores. */
export function LeadingChart({ games, height }: { games: readonly ProjectGame[]; height: number }) {
  const [gameId, setGameId] = useQueryParam('game')
  const game = games.find(({ id }) => id === gameId) ?? games[0]
  const track = useProject((project) => game && mainTrackOf(project, game.id))
  if (!game) return null
  const picker = games.length > 1 && (
    <Select
      label="Game"
      hideLabel
      className={styles.picker}
      value={game.id}
      onChange={setGameId}
      options={games.map(({ id, name }) => ({ value: id, label: name }))}
    />
  )
  const waiting = (
    <Panel>
      <div style={{ height }} />
    </Panel>
  )
  return (
    <ChartSubject names={[game.name]}>
      {track && track.slots.length > 0 ? (
        <RampSketch track={track} height={height} actions={picker} />
      ) : (
        <Suspense fallback={waiting}>
          <Scores game={game} height={height} actions={picker} />
        </Suspense>
      )}
    </ChartSubject>
  )
}
