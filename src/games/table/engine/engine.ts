import { invalidMeasurement, type Engine, type Measurement } from '#core/game'
import { scoringOf } from '#core/metric-model'
import type { Problem } from '#core/result'
import { parseWith } from '#core/schema'
import { normalise, scoreOf, tierOfScore } from '#core/scoring'
import { count } from '#core/text'
import { quoted } from '#imports/sheet/columns'
import { cellsOf, rowContentSchema, type RowContent } from './content'
import { readMetric } from './metric-cell'
import { type TableModel } from './model'

const MEND = 'Correct the cell, here or in the sheet.'
const ORIGINS = { number: '', unlimited: ' (no limit)', empty: ' (typical)', unreadable: '' }

function measure(content: unknown, model: TableModel): Measurement<never> {
  const row = parseWith(rowContentSchema, content)
  if (!row.ok) return invalidMeasurement(row.problems)
  const metrics: Record<string, number> = {}
  const [warnings, problems]: [Problem[], Problem[]] = [[], []]
  for (const metric of model.metrics) {
    const { state, text, value } = readMetric(row.value.cells, metric)
    metrics[metric.id] = value
    if (state === 'empty') {
      const cause = `There is no value, so the typical ${value} stands in`
      warnings.push({ place: `column ${quoted(metric.column)}`, cause })
    } else if (state === 'unreadable') {
      problems.push({
        place: `column ${quoted(metric.column)}`,
        cause: `${quoted(text)} is not a number`,
        fix: MEND,
      })
    }
  }
  if (problems.length > 0) return invalidMeasurement(problems)
  const found = model.metrics.length - warnings.length
  if (found === 0) {
    const fix = 'Fill in the sheet and import it again.'
    return invalidMeasurement([{ cause: 'The row has no value for any metric', fix }])
  }
  const gaps = warnings.length > 0 ? `, with a typical value for ${warnings.length} more` : ''
  const summary = `Scored from ${count(found, 'metric')} of the sheet${gaps}.`
  return { verdict: 'solved', summary, metrics, mechanics: [], gates: [], problems: [], warnings }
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
    const origin = ORIGINS[readMetric(cells, metric).state]
    const range = `${metric.min} to ${metric.max}, higher is ${metric.inverted ? 'easier' : 'harder'}`
    return `${metric.label}: ${value}${origin} in ${range} gives ${scaled.toFixed(1)} × ${weight.toFixed(3)} = ${(scaled * weight).toFixed(1)}`
  })
  return [...lines, `Score: ${scoreOf(scoring, metrics).score}`].join('\n')
}

/** A row's score and tier, or neither if it is invalid. Previews use it, so that none promises another score. */
export function rateRow(content: unknown, model: TableModel): { score?: number; tier?: string } {
  const { verdict, metrics } = measure(content, model)
  if (verdict !== 'solved') return {}
  const scoring = scoringOf(model)
  const { score } = scoreOf(scoring, metrics)
  return { score, tier: tierOfScore(scoring.tierBounds ?? [], score) }
}

export const engine = { measure, trace } satisfies Engine<RowContent, TableModel, never>
