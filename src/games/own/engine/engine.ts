import { invalidMeasurement, type Engine, type Measurement } from '#core/game'
import { parseWith } from '#core/schema'
import type { OwnDetail } from './detail'
import { countsOf, levelSchema, type Level } from './level'
import type { OwnModel } from './model'

function measure(content: unknown): Measurement<OwnDetail> {
  const level = parseWith(levelSchema, content)
  if (!level.ok) return invalidMeasurement(level.problems)
  const summary = 'Scored from its counts, as the game has no rules.'
  const metrics = countsOf(level.value)
  return { verdict: 'solved', summary, metrics, mechanics: [], gates: [], problems: [], warnings: [] }
}

export const engine: Engine<Level, OwnModel, OwnDetail> = {
  measure,
  trace: (content) => measure(content).summary,
}
