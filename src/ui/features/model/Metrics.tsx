import { Wand2 } from 'lucide-react'
import { useMemo } from 'react'
import type { Game } from '#core/game'
import { MIN_VALUES, proposeRange, rangeFault } from '#core/ranges'
import { metricsOf, type Part } from '#core/scoring'
import { balanced, totalWeight, withPart, withRange, withWeight } from '#core/scoring-edits'
import { count, list } from '#core/text'
import { Button } from '../../kit/Button'
import { formatPercent } from '../../kit/format'
import { Panel } from '../../kit/Layout'
import { Notice } from '../../kit/Notice'
import type { ModelDraft } from './draft'
import { MetricCard } from './MetricCard'
import styles from './Model.module.css'

interface MetricsProps {
  game: Game
  draft: ModelDraft
  /** The raw metrics of each solved item. */
  measured: readonly Record<string, number>[]
}

const NO_VALUES: number[] = []

/** Each part's metrics, with the library's values against their ranges. */
export function Metrics({ game, draft: { model, scoring, setScoring }, measured }: MetricsProps) {
  const noun = game.noun(model)
  const valuesById = useMemo(() => byMetric(measured), [measured])
  const valuesOf = (id: string) => valuesById.get(id) ?? NO_VALUES
  const metrics = metricsOf(scoring)
  const faulty = metrics.filter(
    (metric) => (rangeFault(valuesOf(metric.id), metric)?.kind ?? 'constant') !== 'constant',
  )
  // The interface does not say which games store a direction, but a round trip through the model does.
  const flipped = game.scoring(
    game.withScoring(model, withRange(scoring, metrics[0]?.id ?? '', { inverted: true })),
  )
  const invertible = metricsOf(flipped)[0]?.inverted === true

  const proposeAll = () =>
    setScoring(
      metrics.reduce((soFar, { id }) => withRange(soFar, id, proposeRange(valuesOf(id)) ?? {}), scoring),
    )
  const setMetrics = (part: Part, next: Part['metrics']) =>
    setScoring(withPart(scoring, part.id, () => ({ ...part, metrics: next })))

  function cardsOf(part: Part) {
    return part.metrics.map((metric) => (
      <MetricCard
        key={metric.id}
        {...{ metric, invertible }}
        noun={noun}
        values={valuesOf(metric.id)}
        onRange={(range) => setScoring(withRange(scoring, metric.id, range))}
        onWeight={
          part.metrics.length > 1
            ? (weight) => setMetrics(part, withWeight(part.metrics, metric.id, weight))
            : undefined
        }
      />
    ))
  }

  return (
    <>
      {measured.length < MIN_VALUES ? (
        <Notice tone="neutral">
          With {MIN_VALUES} or more scored {noun}s, the studio checks these ranges and proposes better ones.
        </Notice>
      ) : (
        <Notice
          tone={faulty.length > 0 ? 'warning' : 'neutral'}
          actions={
            <Button size="sm" icon={Wand2} onClick={proposeAll}>
              Propose all ranges
            </Button>
          }
        >
          {faulty.length > 0
            ? `${count(faulty.length, 'range fits', 'ranges fit')} the library badly: ${list(faulty.map(({ label }) => label))}.`
            : 'A range maps a raw value to 0–100. None is saturated.'}
        </Notice>
      )}
      {scoring.parts.map((part) => {
        const total = totalWeight(part.metrics)
        const only = part.metrics.length === 1 && part.metrics[0]?.label === part.label
        if (only) return <Panel key={part.id}>{cardsOf(part)}</Panel>
        return (
          <Panel key={part.id} title={part.label} description={part.definition} className={styles.part}>
            {cardsOf(part)}
            {part.metrics.length > 1 && Math.abs(total - 1) > 0.005 && (
              <Notice
                tone="neutral"
                actions={
                  <Button size="sm" onClick={() => setMetrics(part, balanced(part.metrics))}>
                    Scale to 100%
                  </Button>
                }
              >
                These shares add up to {formatPercent(total, 1)}.
              </Notice>
            )}
          </Panel>
        )
      })}
    </>
  )
}

function byMetric(measured: MetricsProps['measured']): Map<string, number[]> {
  const values = new Map<string, number[]>()
  for (const metrics of measured) {
    for (const id in metrics) {
      const column = values.get(id) ?? values.set(id, []).get(id)!
      if (Number.isFinite(metrics[id])) column.push(metrics[id]!)
    }
  }
  return values
}
