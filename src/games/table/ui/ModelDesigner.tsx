import { useDeferredValue, useMemo } from 'react'
import { MetricTable } from '#ui/components/MetricTable'
import { tierColor } from '#ui/components/TierBadge'
import { TierFields } from '#ui/components/TierFields'
import { Histogram } from '#ui/kit/charts/Histogram'
import { Section, Split } from '#ui/kit/Layout'
import type { Cell } from '../engine/content'
import type { TableModel } from '../engine/model'
import { scoresOf } from '../engine/proposal'

interface ModelDesignerProps {
  rows: readonly (readonly Cell[])[]
  model: TableModel
  onChange: (model: TableModel) => void
}

/** The weights, ranges and tiers of a sheet's model, with how many levels each tier gets. */
export function ModelDesigner({ rows, model, onChange }: ModelDesignerProps) {
  const shown = useDeferredValue(model)
  const bins = useMemo(() => {
    const scores = scoresOf(shown, rows)
    return shown.tiers.map(({ label, min, max }, at) => ({
      from: min,
      to: Math.min(100, max + 1),
      label,
      color: tierColor(at, shown.tiers.length),
      count: scores.filter((score) => score >= min && score <= max).length,
    }))
  }, [shown, rows])

  const inspector = (
    <>
      <Histogram bare title="Levels by tier" bins={bins} xLabel="Score" yLabel="Levels" height={140} />
      <TierFields tiers={model.tiers} onChange={(tiers) => onChange({ ...model, tiers })} />
    </>
  )
  return (
    <Split inspector={inspector} inspectorWidth={280}>
      <Section
        title="Metrics"
        description="Which columns are metrics, and which way each points, is under Reading."
      >
        <MetricTable
          header="Column"
          withNumbers
          fixed
          lines={model.metrics.map((metric) => ({
            key: metric.id,
            name: metric.column,
            metric,
            propose: () => metric,
          }))}
          metrics={model.metrics}
          onChange={(metrics) => onChange({ ...model, metrics })}
        />
      </Section>
    </Split>
  )
}
