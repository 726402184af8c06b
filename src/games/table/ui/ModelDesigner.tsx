import { useDeferredValue, useMemo, useState } from 'react'
import { tierColor } from '#ui/components/TierBadge'
import { TierFields } from '#ui/components/TierFields'
import { Histogram } from '#ui/kit/charts/Histogram'
import { Section, Split } from '#ui/kit/Layout'
import type { Cell } from '../engine/content'
import type { TableModel } from '../engine/model'
import { scoresOf, withEvenTiers } from '../engine/proposal'
import { ColumnTable } from './ColumnTable'

interface ModelDesignerProps {
  rows: readonly (readonly Cell[])[]
  model: TableModel
  /** The tiers follow the scores until the designer sets a bound. */
  isNew: boolean
  onChange: (model: TableModel) => void
}

/** A sheet's whole model in one view, with the tiers that it gives. */
export function ModelDesigner({ rows, model, isNew, onChange }: ModelDesignerProps) {
  const [boundsFollow, setBoundsFollow] = useState(isNew)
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
      <TierFields
        tiers={model.tiers}
        onChange={(tiers) => {
          if (tiers.some(({ min }, at) => min !== model.tiers[at]?.min)) setBoundsFollow(false)
          onChange({ ...model, tiers })
        }}
      />
    </>
  )
  return (
    <Split inspector={inspector} inspectorWidth={280}>
      <Section
        title="Metrics"
        description="Ticked columns count towards the score. Check which way each one points."
      >
        <ColumnTable
          withNumbers
          rows={rows}
          metrics={model.metrics}
          onChange={(metrics) =>
            onChange(boundsFollow ? withEvenTiers({ ...model, metrics }, rows) : { ...model, metrics })
          }
        />
      </Section>
    </Split>
  )
}
