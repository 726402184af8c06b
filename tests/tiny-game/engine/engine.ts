import { invalidMeasurement, type Engine, type Measurement } from '#core/game'
import { parseWith } from '#core/schema'
import { wordSchema, type Word } from './word'

function measure(content: unknown): Measurement {
  const parsed = parseWith(wordSchema, content)
  if (!parsed.ok) return invalidMeasurement(parsed.problems)
  const letters = parsed.value.word.length
  const summary = `Spelt in ${letters} letters.`
  return {
    verdict: 'solved',
    summary,
    metrics: { letters },
    mechanics: [],
    gates: [],
    problems: [],
    warnings: [],
  }
}

export const engine: Engine<Word> = { measure, trace: (content) => measure(content).summary }
