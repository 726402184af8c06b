import { invalidMeasurement, type Engine } from '#core/game'
import { describeProblem } from '#core/result'
import { parseWith } from '#core/schema'
import type { OwnDetail } from './detail'
import { evaluate } from './evaluate'
import { levelSchema, type Level } from './level'
import type { OwnModel } from './model'
import { traceOf } from './trace'

export const engine: Engine<Level, OwnModel, OwnDetail> = {
  async measure(content, model, sandbox) {
    const level = parseWith(levelSchema, content)
    return level.ok
      ? (await evaluate(level.value, model, sandbox)).measurement
      : invalidMeasurement(level.problems)
  },
  trace(content, model, sandbox) {
    const level = parseWith(levelSchema, content)
    return level.ok ? traceOf(level.value, model, sandbox) : level.problems.map(describeProblem).join('\n')
  },
}
