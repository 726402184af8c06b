import { ScrollText, SlidersHorizontal } from 'lucide-react'
import { labelOf, type Rating, type Rubric } from '../../../core/rating'
import { MAX_SCORE, normalise, type Part, type ScoredMetric } from '../../../core/scoring'
import { sum } from '../../../core/statistics/summary'
import { Button, LinkButton } from '../../kit/Button'
import { formatNumber, formatPercent } from '../../kit/format'
import { Panel, Row } from '../../kit/Layout'
import { Meter } from '../../kit/Progress'
import { DefinedTerm } from '../../kit/Tooltip'
import { paths } from '../../shell/paths'
import styles from './Item.module.css'

interface BreakdownProps {
  gameId: string
  rubric: Rubric
  rating: Rating
  onTrace: () => void
}

const points = (value: number) => value.toFixed(1).replace('-', '−')

/** From the tier down to the score, its weighted parts, and each raw metric within its range. */
export function Breakdown({ gameId, rubric: { scoring, ladder }, rating, onTrace }: BreakdownProps) {
  const { parts, offset = 0, tierBounds } = scoring
  const valueOf = (part: Part) => rating.parts?.[part.id] ?? 0
  const total = offset + sum(parts.map((part) => part.weight * valueOf(part)))
  const bound = tierBounds?.find(({ tier }) => tier === rating.tier)
  const tier = labelOf(ladder, rating.tier ?? '')
  return (
    <Panel
      flush
      title="Why this score"
      description={
        bound
          ? `${tier} takes scores from ${bound.min} to ${bound.max}. Each part adds its weight times its value.`
          : `The solver sets the tier, ${tier}. For the score, each part adds its weight times its value.`
      }
      actions={
        <>
          <Button size="sm" variant="ghost" icon={ScrollText} onClick={onTrace}>
            Trace
          </Button>
          <LinkButton href={paths.model(gameId)} size="sm" variant="ghost" icon={SlidersHorizontal}>
            Model {rating.modelVersion}
          </LinkButton>
        </>
      }
    >
      <div className={styles.scroller} tabIndex={0}>
        <table className={styles.breakdown} aria-label="Score breakdown">
          <thead>
            <tr>
              <th>Part and metric</th>
              <th>Raw</th>
              <th>Range</th>
              <th>Value (0–100)</th>
              <th>Weight</th>
              <th>Points</th>
            </tr>
          </thead>
          {parts.map((part) => (
            <tbody key={part.id}>
              <tr className={styles.part}>
                <th scope="rowgroup" colSpan={3}>
                  <DefinedTerm term={part} />
                </th>
                <td>
                  <Value value={valueOf(part)} />
                </td>
                <td>{formatPercent(part.weight, 1)}</td>
                <td>{points(part.weight * valueOf(part))}</td>
              </tr>
              {part.metrics.map((metric) => (
                <MetricRow key={metric.id} metric={metric} raw={rating.metrics[metric.id]} />
              ))}
            </tbody>
          ))}
          <tfoot>
            {offset !== 0 && (
              <tr>
                <th scope="row" colSpan={5}>
                  Added to every score
                </th>
                <td>{points(offset)}</td>
              </tr>
            )}
            <tr>
              <th scope="row" colSpan={5}>
                Score{' '}
                <span className="muted">
                  {points(total)}, {total < 0 || total > MAX_SCORE ? 'held within 0 to 100' : 'rounded'}
                </span>
              </th>
              <td>{rating.score}</td>
            </tr>
          </tfoot>
        </table>
      </div>
    </Panel>
  )
}

function MetricRow({ metric, raw }: { metric: ScoredMetric; raw: number | undefined }) {
  const { min, max, inverted, scale } = metric
  const [easy, hard] = inverted ? [max, min] : [min, max]
  return (
    <tr className={styles.metric}>
      <th scope="row">
        <DefinedTerm term={metric} />
      </th>
      <td className={styles.raw}>{formatNumber(raw)}</td>
      <td>
        {formatNumber(easy)} to {formatNumber(hard)}
        {scale === 'log' && ', log'}
      </td>
      <td>
        {typeof raw === 'number' ? (
          <Value value={normalise(raw, metric)} color="var(--line-control)" />
        ) : (
          'Not measured'
        )}
      </td>
      <td>{formatPercent(metric.weight, 1)}</td>
      <td />
    </tr>
  )
}

function Value({ value, color }: { value: number; color?: string }) {
  return (
    <Row className={styles.value}>
      <Meter share={value / MAX_SCORE} color={color} />
      <span>{formatNumber(value, 0)}</span>
    </Row>
  )
}
