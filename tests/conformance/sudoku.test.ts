import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { seededRandom } from '#core/random'
import { unwrap } from '#core/result'
import { explain } from '#games/sudoku/engine/explain/explain'
import { FINDERS } from '#games/sudoku/engine/finders/finders'
import { candidateAt, cellOf, digitOf, makeDigits } from '#games/sudoku/engine/grid'
import { shuffled } from '#games/sudoku/engine/isomorph'
import { ratePuzzle } from '#games/sudoku/engine/rate'
import { refit } from '#games/sudoku/engine/refit'
import { solve } from '#games/sudoku/engine/solver'
import { BUNDLED_MODEL } from '#games/sudoku/game'
import { checkLog, checkMove } from '../games/sudoku/checker'
import { CONTRACT, NO_CAPS, position } from '../games/sudoku/positions'
import { hasOutsideData, NO_OUTSIDE_DATA, outsideData } from './outside-data'

const read = (name) => readFileSync(outsideData('sudoku', name), 'utf8')
const records = (name) =>
  read(name)
    .split('\n')
    .slice(1)
    .filter(Boolean)
    .map((line) => line.split('\t'))

/** Triples of digit, row and column. */
const candidatesOf = (text = '') =>
  (text.match(/\d{3}/g) ?? []).map(([digit, row, column]) =>
    candidateAt((row - 1) * 9 + (column - 1), Number(digit)),
  )

describe(hasOutsideData ? 'sudoku' : `sudoku (${NO_OUTSIDE_DATA})`, { skip: !hasOutsideData }, () => {
  test('finds each of HoDoKu’s technique cases, with a proof', () => {
    const cases = records('technique-cases.tsv')
    const missed = cases.filter(([technique, expectation, grid, removed, eliminations, placements]) => {
      const { board, sheet } = position(grid, candidatesOf(removed))
      const moves = FINDERS[technique](board, NO_CAPS, Infinity)
      for (const move of moves) {
        checkMove(sheet, move)
        expect(explain(move, board).sentence).not.toMatch(/undefined|NaN/)
      }
      if (expectation === 'none') return moves.length > 0
      const isFound = (field) => (candidate) => moves.some((move) => move[field].includes(candidate))
      if (technique === 'AIC' || technique === 'SIMPLE_COLORING')
        return !candidatesOf(eliminations).some(isFound('eliminated'))
      return (
        !candidatesOf(eliminations).every(isFound('eliminated')) ||
        !candidatesOf(placements).every(isFound('placed'))
      )
    })
    expect(cases).toHaveLength(471)
    expect(missed).toEqual([])
  })

  test('agrees with every known level and solution', () => {
    const rows = records('levels.tsv')
    const rated = rows.map(([givens]) => {
      const { tier, solution } = ratePuzzle({ givens }, CONTRACT)
      return [givens, makeDigits(solution), ['singles', 'pairs'][tier?.rank] ?? 'beyond']
    })
    expect(rows).toHaveLength(750)
    expect(rated).toEqual(rows)
  })

  test.each(['levels.tsv', 'human-times.csv', 'learning-curve.sdm', '17-clue.sdm', 'top1465.sdm'])(
    'on %s no step contradicts the solution, every chain is proved, and isomorphs share a tier',
    (name) => {
      const random = seededRandom(name)
      const puzzles = read(name)
        .split('\n')
        .flatMap((line) => /[\d.]{81}/.exec(line) ?? [])
      const faulty = puzzles.filter((text) => {
        const givens = text.replaceAll('.', '0')
        const rating = ratePuzzle({ givens }, CONTRACT)
        const { log, solution, tier } = rating
        const isTrue = (candidate) => solution[cellOf(candidate)] === digitOf(candidate)
        if (log.some(({ links }) => links > 0)) checkLog(givens, log)
        const isSound = log.every(
          ({ placed, eliminated }) => placed.every(isTrue) && !eliminated.some(isTrue),
        )
        return !isSound || solve(shuffled(rating.givens, random), CONTRACT).tier !== tier
      })
      expect(puzzles.length).toBeGreaterThanOrEqual(300)
      expect(faulty).toEqual([])
    },
  )

  test('predicts people’s times on held-out folds, with the weights that it ships', () => {
    const { crossValidatedSpearman, puzzles, model } = unwrap(refit(read('human-times.csv'), BUNDLED_MODEL))
    expect(puzzles).toBe(1189)
    expect(crossValidatedSpearman).toBeGreaterThanOrEqual(0.63)
    expect(model.score).toEqual(BUNDLED_MODEL.score)
  })
})
