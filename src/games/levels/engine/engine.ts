import { invalidMeasurement, type Engine } from '#core/game'
import { describeProblem } from '#core/result'
import { compilePack } from './compile'
import { evaluate, type LevelDetail } from './evaluate'
import { generateLevel } from './generator/generate'
import { settingsOf, type LevelModel } from './model'
import type { Pack } from './pack'
import { traceOf } from './trace'

export const engine = {
  measure(content, model) {
    const board = compilePack(content)
    return board.ok
      ? evaluate(board.value, settingsOf(model)).measurement
      : invalidMeasurement(board.problems)
  },
  trace(content, model) {
    const board = compilePack(content)
    if (!board.ok) return `${board.problems.map(describeProblem).join('\n')}\n`
    return traceOf(board.value, evaluate(board.value, settingsOf(model)))
  },
  generate: generateLevel,
} satisfies Engine<Pack, LevelModel, LevelDetail>
