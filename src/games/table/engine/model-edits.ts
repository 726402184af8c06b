import { sameJson } from '#core/json'
import type { Rows } from './columns'
import type { TableModel } from './model'
import { withEvenTiers } from './proposal'

/** What a designer made of a proposed model. */
export interface ModelEdits {
  proposed: TableModel
  edited: TableModel
  /** The tiers of a new model follow the scores until the designer sets a bound. */
  boundsFollow: boolean
}

/** Carries the designer's weights, ranges, axes and tiers over to the model of a corrected reading. */
export function withEdits(
  model: TableModel,
  { proposed, edited, boundsFollow }: ModelEdits,
  rows: Rows,
): TableModel {
  const metrics = model.metrics.map((metric) => {
    const [before, after] = [proposed, edited].map((each) =>
      each.metrics.find(({ column }) => column === metric.column),
    )
    const changed = Object.entries(after ?? {}).filter(([field, value]) => !sameJson(value, before?.[field]))
    return { ...metric, ...Object.fromEntries(changed) }
  })
  const merged = { ...model, metrics, tiers: edited.tiers }
  return boundsFollow ? withEvenTiers(merged, rows) : merged
}

/** Whether two models give the same ratings. The columns that name a row, and the order of labels, have no part in them. */
export function ratesAlike(a: TableModel, b: TableModel): boolean {
  return sameJson({ ...a, identity: {}, labels: {} }, { ...b, identity: {}, labels: {} })
}
