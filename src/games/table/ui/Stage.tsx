import { useMemo, type CSSProperties, type ReactNode } from 'react'
import type { Item } from '#core/item'
import { rankOf } from '#core/rating'
import { MAX_SCORE, normalise } from '#core/scoring'
import { histogram } from '#core/statistics/summary'
import type { StageProps } from '#ui/catalogue/view'
import { OwnCell } from '#ui/components/OwnCell'
import { tierColor } from '#ui/components/TierBadge'
import { formatNumber } from '#ui/kit/format'
import { Panel, Row, Stack } from '#ui/kit/Layout'
import { Facts } from '#ui/kit/Stat'
import { useProject } from '#ui/store/project'
import { useRatings } from '#ui/store/ratings'
import { listedItems } from '#ui/store/standings'
import { cellUnder } from '../engine/columns'
import { cellsOf } from '../engine/content'
import { readMetric, type CellState, type MetricCell } from '../engine/metric-cell'
import type { ColumnMetric } from '../engine/model'
import type { TableGame } from '../game'
import styles from './table.module.css'

const BINS = 32
const STAND_INS: Partial<Record<CellState, string>> = { empty: 'No value', unlimited: 'No limit' }
const NO_PEERS: Item[] = []

/** A row has no board, so its picture is where each of its metrics lies among the game's other levels. */
export default function Stage({ item, rating, rubric, embedded }: StageProps<TableGame>) {
  const { metrics } = rubric.model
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
  const shared = { item, rubric, readOnly: embedded, showsOriginal: true }
  return (
    <Stack gap={4}>
      <Panel
        title="Among the other levels"
        description={`Each metric runs from its easy end to its hard end.${embedded ? '' : ' Click a value to try another.'}`}
      >
        <ul className={styles.strips} style={{ '--mark': color } as CSSProperties}>
          {metrics.map((metric, at) => {
            const cell = readMetric(cells, metric)
            return (
              <Strip key={metric.id} metric={metric} spread={spreads[at]!} cell={cell}>
                <OwnCell {...shared} header={scored[at]?.[0] ?? metric.column}>
                  {STAND_INS[cell.state] ?? cell.text}
                </OwnCell>
              </Strip>
            )
          })}
        </ul>
      </Panel>
      {others.length > 0 && (
        <Panel title="Other cells of the row">
          <Facts
            facts={others.map(([label]) => ({
              label,
              value: <OwnCell key={label} {...shared} header={label} />,
            }))}
          />
        </Panel>
      )}
    </Stack>
  )
}

interface StripProps {
  metric: ColumnMetric
  /** How many levels fall in each stretch of the range. */
  spread: number[]
  cell: MetricCell
  /** The cell's value. */
  children: ReactNode
}

function Strip({ metric, spread, cell: { state, value }, children }: StripProps) {
  const [easy, hard] = metric.inverted ? [metric.max, metric.min] : [metric.min, metric.max]
  const tallest = Math.max(1, ...spread)
  return (
    <li className={styles.strip}>
      <Stack gap={0} className={styles.reading}>
        <span className="muted">{metric.label}</span>
        <strong>{children}</strong>
      </Stack>
      <div className={styles.range}>
        <div className={styles.spread} aria-hidden>
          {spread.map((levels, at) => (
            <span key={at} style={{ height: `${(100 * levels) / tallest}%` }} />
          ))}
          {(state === 'number' || state === 'unlimited') && (
            <i style={{ left: `${normalise(value, metric)}%` }} />
          )}
        </div>
        <Row justify="space-between" className={styles.ends}>
          <span>{formatNumber(easy)} (easy)</span>
          <span>{formatNumber(hard)} (hard)</span>
        </Row>
      </div>
    </li>
  )
}
