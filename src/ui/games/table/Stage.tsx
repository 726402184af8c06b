import { useMemo, type CSSProperties } from 'react'
import type { Item } from '../../../core/item'
import { rankOf } from '../../../core/rating'
import { MAX_SCORE, normalise } from '../../../core/scoring'
import { histogram } from '../../../core/statistics/summary'
import { cellsOf } from '../../../games/table/content'
import { cellUnder } from '../../../games/table/engine'
import type { Metric, TableModel } from '../../../games/table/model'
import { tierColor } from '../../kit/colors'
import { formatNumber } from '../../kit/format'
import { Panel, Stack } from '../../kit/Layout'
import { Facts } from '../../kit/Stat'
import { useProject } from '../../store/project'
import { useRatings } from '../../store/ratings'
import { listedItems } from '../../store/standings'
import type { StageProps } from '../view'
import styles from './table.module.css'

const BINS = 32
const NO_PEERS: Item[] = []

/** A row has no board, so its picture is where each of its metrics lies among the game's other levels. */
export default function Stage({ item, rating, rubric }: StageProps) {
  const { metrics } = rubric.model as TableModel
  const peers = useProject((project) =>
    project.games.get(item.game)?.model === rubric.model ? listedItems(project, item.game) : NO_PEERS,
  )
  const ratings = useRatings()
  const spreads = useMemo(() => {
    const measured = peers.map((peer) => ratings(peer)?.metrics ?? {})
    return metrics.map((metric) => {
      const scaled = measured.flatMap((values) => {
        const raw = values[metric.id]
        return typeof raw === 'number' ? normalise(raw, metric) : []
      })
      return histogram(scaled, 0, MAX_SCORE, BINS).map(({ count }) => count)
    })
  }, [peers, ratings, metrics])

  const cells = cellsOf(item.content)
  const scored = metrics.map(({ column }) => cellUnder(cells, column))
  const others = cells.filter(
    (cell) => !scored.includes(cell) && cell[1] !== item.id && cell[1] !== item.name,
  )
  const color = tierColor(rankOf(rubric.ladder, rating?.tier), rubric.ladder.length)
  return (
    <Stack gap={4}>
      <Panel title="Among the other levels" description="Each metric runs from its easy end to its hard end.">
        <ul className={styles.strips} style={{ '--mark': color } as CSSProperties}>
          {metrics.map((metric, at) => (
            <Strip
              key={metric.id}
              metric={metric}
              spread={spreads[at]!}
              text={scored[at]?.[1]}
              value={scored[at]?.[2]}
            />
          ))}
        </ul>
      </Panel>
      {others.length > 0 && (
        <Panel title="Other cells of the row">
          <Facts facts={others.map(([label, text]) => ({ label, value: text || '–' }))} />
        </Panel>
      )}
    </Stack>
  )
}

interface StripProps {
  metric: Metric
  /** How many levels fall in each stretch of the range. */
  spread: number[]
  text: string | undefined
  value: number | undefined
}

function Strip({ metric, spread, text, value }: StripProps) {
  const [easy, hard] = metric.inverted ? [metric.max, metric.min] : [metric.min, metric.max]
  const tallest = Math.max(1, ...spread)
  return (
    <li className={styles.strip}>
      <div className={styles.reading}>
        <span className="muted">{metric.label}</span>
        <strong>{value === undefined ? 'No value' : text}</strong>
      </div>
      <div className={styles.range}>
        <div className={styles.spread} aria-hidden>
          {spread.map((levels, at) => (
            <span key={at} style={{ height: `${(100 * levels) / tallest}%` }} />
          ))}
          {value !== undefined && <i style={{ left: `${normalise(value, metric)}%` }} />}
        </div>
        <div className={styles.ends}>
          <span>{formatNumber(easy)} (easy)</span>
          <span>{formatNumber(hard)} (hard)</span>
        </div>
      </div>
    </li>
  )
}
