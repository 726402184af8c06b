import { invalidMeasurement, type Engine, type Measurement } from '#core/game'
import { scoringOf, standIn } from '#core/metric-model'
import type { Problem } from '#core/result'
import { parseWith } from '#core/schema'
import { normalise, scoreOf } from '#core/scoring'
import { count } from '#core/text'
import { isBlank } from '#imports/sheet/cells'
import { quoted } from '#imports/sheet/columns'
import { cellUnder } from './columns'
import { cellsOf, rowContentSchema, type RowContent } from './content'
import { type ColumnMetric, type TableModel } from './model'

function measure(content: unknown, model: TableModel): Measurement<never> {
  const row = parseWith(rowContentSchema, content)
  if (!row.ok) return invalidMeasurement(row.problems)
  const metrics: Record<string, number> = {}
  const warnings: Problem[] = []
  for (const metric of model.metrics) {
    const [, text = '', value] = cellUnder(row.value.cells, metric.column) ?? []
    metrics[metric.id] = value ?? standIn(metric)
    if (value === undefined) warnings.push(gapIn(metric, text))
  }
  const found = model.metrics.length - warnings.length
  if (found === 0) {
    const fix = 'Fill in the sheet and import it again.'
    return invalidMeasurement([{ cause: 'The row has no value for any metric', fix }])
  }
  const gaps = warnings.length > 0 ? `, with a typical value for ${warnings.length} more` : ''
  const summary = `Scored from ${count(found, 'metric')} of the sheet${gaps}.`
  return { verdict: 'solved', summary, metrics, mechanics: [], gates: [], problems: [], warnings }
}

function gapIn(metric: ColumnMetric, text: string): Problem {
  const gap = isBlank(text) ? 'There is no value' : `${quoted(text)} is not a number`
  return {
    place: `column ${quoted(metric.column)}`,
    cause: `${gap}, so the typical ${standIn(metric)} stands in`,
  }
}

function trace(content: unknown, model: TableModel): string {
  const { verdict, summary, metrics } = measure(content, model)
  if (verdict !== 'solved') return summary
  const scoring = scoringOf(model)
  const cells = cellsOf(content)
  const lines = model.metrics.map((metric, at) => {
    const value = metrics[metric.id]!
    const scaled = normalise(value, metric)
    const weight = scoring.parts[at]!.weight
    const origin = cellUnder(cells, metric.column)?.[2] === undefined ? ' (typical)' : ''
    const range = `${metric.min} to ${metric.max}, higher is ${metric.inverted ? 'easier' : 'harder'}`
    return `${metric.label}: ${value}${origin} in ${range} gives ${scaled.toFixed(1)} × ${weight.toFixed(3)} = ${(scaled * weight).toFixed(1)}`
  })
  return [...lines, `Score: ${scoreOf(scoring, metrics).score}`].join('\n')
}

export const engine = { measure, trace } satisfies Engine<RowContent, TableModel, never>
