import { useMemo } from 'react'
import { cellOfItem } from '#core/columns'
import type { Ramp } from '#core/ramp/ramp'
import type { ColumnCurve, TargetNotation } from '#core/target-curve'
import { notationOf, NOTATIONS } from '#imports/target-cells'
import { itemsOf } from '#project/project'
import { Select } from '../../../kit/Field'
import { useProject } from '../../../store/project'

const LABELS: Record<TargetNotation, string> = {
  outOf100: 'Scores from 0 to 100',
  outOf10: 'Marks out of 10, so 6 is 60',
  outOf5: 'Marks out of 5, so 3 is 60',
  outOf1: 'Shares from 0 to 1, so 0.6 is 60',
  won: 'Attempts won, such as 60% or 0.6',
  lost: 'Attempts lost, so 40% is a win rate of 60%',
  attempts: 'Attempts for each win, so 4 is a win rate of 25%',
}

interface NotationSelectProps {
  ramp: Ramp
  curve: ColumnCurve
  onChange: (curve: ColumnCurve) => void
}

/** Shows how a column's numbers are read as targets, and corrects it. */
export function NotationSelect({ ramp: { rubric, track }, curve, onChange }: NotationSelectProps) {
  const items = useProject((project) => project.items)
  const notation = useMemo(() => {
    const cells = itemsOf({ items }, track.game).map((item) => cellOfItem(rubric.game, item, curve.column))
    return notationOf(curve.column, cells, curve.measure, curve.notation)
  }, [items, track.game, rubric, curve])
  return (
    <Select
      label="Its numbers are"
      value={notation}
      options={NOTATIONS[curve.measure].map((value) => ({ value, label: LABELS[value] }))}
      onChange={(chosen) => onChange({ ...curve, notation: chosen })}
    />
  )
}
