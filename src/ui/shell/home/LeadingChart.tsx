import { ChevronDown } from 'lucide-react'
import { lazy, Suspense } from 'react'
import type { ProjectGame } from '#project/project'
import { mainTrackOf } from '#project/standing'
import { Button } from '../../kit/Button'
import { ChartSubject } from '../../kit/charts/ChartSubject'
import { Panel } from '../../kit/Layout'
import { Menu, MenuItem } from '../../kit/Menu'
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
    <Menu
      trigger={
        <Button size="sm" aria-label={`Game: ${game.name}`} className={styles.picker}>
          <span className="truncate">{game.name}</span>
          <ChevronDown />
        </Button>
      }
    >
      {games.map(({ id, name }) => (
        <MenuItem key={id} onSelect={() => setGameId(id)}>
          {name}
        </MenuItem>
      ))}
    </Menu>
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
