import { invalidMeasurement, type Engine, type Measurement } from '#core/game'
import { describeProblem, ok, type Problem } from '#core/result'
import { parseWith } from '#core/schema'
import { checksOf, tierReason } from './checks'
import { contractOf } from './contract'
import { logOf, logText } from './explain/log'
import { generatePuzzle } from './generator/generate'
import { puzzleId, puzzleName } from './identity'
import { metricsOf } from './metrics'
import type { SudokuModel } from './model'
import { puzzleSchema, type Puzzle } from './puzzle'
import { assess, isSolved, ratePuzzle } from './rate'
import type { Fault } from './validity'

function faultMeasurement({ verdict, cause, fix }: Fault): Measurement {
  const measurement = invalidMeasurement([{ place: 'givens', cause, fix }])
  return verdict === 'no-solution' ? { ...measurement, verdict: 'unsolvable' } : measurement
}

export const engine = {
  measure(content, model) {
    const puzzle = parseWith(puzzleSchema, content)
    if (!puzzle.ok) return invalidMeasurement(puzzle.problems)
    const contract = contractOf(model.contract)
    const rating = ratePuzzle(puzzle.value, contract)
    if (!isSolved(rating)) return faultMeasurement(rating)
    const assessed = assess(rating, contract)
    const checks = checksOf(assessed, contract)
    return {
      verdict: rating.tier ? 'solved' : 'undecided',
      summary: tierReason(rating, contract),
      tier: rating.tier?.id,
      metrics: rating.tier ? metricsOf(rating, assessed.clarity, contract) : {},
      mechanics: contract.ranking.filter((technique) =>
        rating.log.some((move) => move.technique === technique),
      ),
      gates: checks
        .filter((check) => check.blocking)
        .map(({ id, label, passed, reason }) => ({ id, label: `${id} ${label}`, passed, reason })),
      problems: [],
      warnings: checks
        .filter((check) => !check.blocking && !check.passed)
        .map(({ id, reason }): Problem => ({ place: `check ${id}`, cause: reason })),
    }
  },

  trace(content, model) {
    const puzzle = parseWith(puzzleSchema, content)
    if (!puzzle.ok) return puzzle.problems.map(describeProblem).join('\n')
    const contract = contractOf(model.contract)
    const rating = ratePuzzle(puzzle.value, contract)
    if (!isSolved(rating)) return describeProblem(rating)
    const heading = `${puzzle.value.givens}\nContract ${model.modelVersion}. ${tierReason(rating, contract)}`
    return `${heading}\n\n${logText(logOf(rating.givens, rating.log))}`
  },

  generate(request, model) {
    const contract = contractOf(model.contract)
    const made = generatePuzzle(request, contract)
    if (!made.ok) return made
    const id = puzzleId(made.value)
    const label = contract.tiers.find((tier) => tier.id === request.tier)!.label
    return ok({ id, name: puzzleName(label, id), content: made.value })
  },
} satisfies Engine<Puzzle, SudokuModel>
