import clsx from 'clsx'
import { ScrollText, SlidersHorizontal } from 'lucide-react'
import { type Rating, type Rubric } from '#core/rating'
import { MAX_SCORE, normalise, type Part, type ScoredMetric } from '#core/scoring'
import { sum } from '#core/statistics/summary'
import { labelOf } from '#core/term'
import { Button, LinkButton } from '../../kit/Button'
import { formatNumber, formatPercent } from '../../kit/format'
import { Panel, Row } from '../../kit/Layout'
import { Meter } from '../../kit/Progress'
import { scrollStop } from '../../kit/scrollStop'
import { DefinedTerm } from '../../kit/Tooltip'
import { paths } from '../../routing/paths'
import styles from './Item.module.css'
import { unrounded } from './unrounded'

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
  const unweighted = parts.filter(({ weight }) => weight === 0)
  const rowsOf = (part: Part) => (
    <PartRows key={part.id} part={part} value={valueOf(part)} raw={rating.metrics} />
  )
  return (
    <Panel
      flush
      data-part="breakdown"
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
      <div className={styles.scroller} ref={scrollStop}>
        <table className={styles.breakdown} aria-label="Score breakdown">
          <thead>
            <tr>
              <th>Part and metric</th>
              <th>Raw</th>
              <th>Range</th>
              <th className={styles.valueColumn}>Value (0–100)</th>
              <th>Weight</th>
              <th>Points</th>
            </tr>
          </thead>
          {parts.filter(({ weight }) => weight !== 0).map(rowsOf)}
          {unweighted.length > 0 && (
            <tbody>
              <tr>
                <td colSpan={6} className={clsx(styles.aside, 'muted small')}>
                  Also measured. These have no weight in the model, so they add no points.
                </td>
              </tr>
            </tbody>
          )}
          {unweighted.map(rowsOf)}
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
                  {unrounded(total)}, {total < 0 || total > MAX_SCORE ? 'held within 0 to 100' : 'rounded'}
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

function PartRows({ part, value, raw }: { part: Part; value: number; raw: Rating['metrics'] }) {
  const [first, ...others] = part.metrics
  // A part that is one metric by the same name needs no row beneath it.
  const sole = others.length === 0 && first?.label === part.label && first.weight === 1 ? first : undefined
  const counts = part.weight !== 0
  return (
    <tbody>
      <tr className={counts ? styles.part : styles.unweighted}>
        <th scope="rowgroup" colSpan={sole ? 1 : 3}>
          <DefinedTerm term={part} />
        </th>
        {sole && <RawCells metric={sole} raw={raw[sole.id]} />}
        <td>
          <Value value={value} color={counts ? undefined : 'var(--line-control)'} />
        </td>
        <td>{counts ? formatPercent(part.weight, 1) : '–'}</td>
        <td>{counts ? points(part.weight * value) : '–'}</td>
      </tr>
      {!sole &&
        part.metrics.map((metric) => <MetricRow key={metric.id} metric={metric} raw={raw[metric.id]} />)}
    </tbody>
  )
}

interface MetricProps {
  metric: ScoredMetric
  raw: number | undefined
}

function MetricRow({ metric, raw }: MetricProps) {
  return (
    <tr className={clsx(styles.metric, 'muted small')}>
      <th scope="row">
        <DefinedTerm term={metric} />
      </th>
      <RawCells metric={metric} raw={raw} />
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

/** The range reads from its easy end to its hard one. */
function RawCells({ metric: { min, max, inverted, scale }, raw }: MetricProps) {
  const [easy, hard] = inverted ? [max, min] : [min, max]
  return (
    <>
      <td className={styles.raw}>{formatNumber(raw)}</td>
      <td className={clsx(styles.range, 'muted small')}>
        {formatNumber(easy)} to {formatNumber(hard)}
        {scale === 'log' && ', log'}
      </td>
    </>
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
