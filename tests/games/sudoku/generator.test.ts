import { expect, test } from 'vitest'
import { unwrap } from '#core/result'
import { engine } from '#games/sudoku/engine/engine'
import { generatePuzzle } from '#games/sudoku/engine/generator/generate'
import { reportOn } from '#games/sudoku/engine/report'
import { BUNDLED_MODEL } from '#games/sudoku/game'
import { CONTRACT } from './positions'

const generate = (request) => unwrap(generatePuzzle({ seed: '1', ...request }, CONTRACT))
const reportOf = (puzzle) => reportOn({ place: '', puzzle }, BUNDLED_MODEL, { log: true })
const techniquesOf = (puzzle) => reportOf(puzzle).log.map(({ technique }) => technique)

/** The same for all disguises of one puzzle. */
function fingerprint({ givens }) {
  const tally = (keyOf) =>
    Array.from(
      { length: 10 },
      (_, key) => givens.split('').filter((digit, cell) => digit > 0 && keyOf(cell, digit) === key).length,
    )
      .sort()
      .join('')
  const lines = [tally((cell) => cell % 9), tally((cell) => Math.floor(cell / 9))].sort()
  return String([...lines, tally((_, digit) => Number(digit))])
}

test.each(CONTRACT.tiers)(
  '$id puzzles lie in range, pass every check and differ by seed',
  ({ id: tier, clues }) => {
    const puzzles = ['1', '2', '3'].map((seed) => generate({ tier, seed }))
    for (const puzzle of puzzles) {
      const report = reportOf(puzzle)
      expect(report.tier).toBe(tier)
      expect(Object.values(report.checks)).toEqual(Array(14).fill(true))
      expect(report.metrics.clue_count).toBeGreaterThanOrEqual(clues.min)
      expect(report.metrics.clue_count).toBeLessThanOrEqual(clues.max)
    }
    expect(new Set(puzzles.map(fingerprint)).size).toBe(3)
    expect(generate({ tier })).toEqual(puzzles[0])
  },
)

test('a Novice puzzle has a hidden single', () => {
  for (const seed of 'abcdefgh')
    expect(techniquesOf(generate({ tier: 'novice', seed }))).toContain('HIDDEN_SINGLE')
})

test.each([
  ['rotational', 'fiendish', (row, column) => [8 - row, 8 - column]],
  ['mirror', 'skilled', (row, column) => [row, 8 - column]],
  ['flip', 'novice', (row, column) => [8 - row, column]],
  ['diagonal', 'expert', (row, column) => [column, row]],
])('%s symmetry holds at %s', (symmetry, tier, image) => {
  const { givens, metadata } = generate({ tier, symmetry })
  const isGiven = (row, column) => givens[row * 9 + column] !== '0'
  for (let cell = 0; cell < 81; cell++) {
    const [row, column] = [Math.floor(cell / 9), cell % 9]
    expect(isGiven(...image(row, column))).toBe(isGiven(row, column))
  }
  expect(metadata.symmetry).toBe(symmetry)
})

test.each([
  ['skilled', 'CLAIMING_BOX_LINE'],
  ['expert', 'SWORDFISH'],
  ['fiendish', 'XYZ_WING'],
])('a %s puzzle can be made to use %s', (tier, technique) => {
  expect(techniquesOf(generate({ tier, technique }))).toContain(technique)
})

test.each([
  [{ tier: 'constructor' }, 'There is no tier "constructor"'],
  [{ tier: 'novice', technique: 'X_WING' }, 'Novice does not allow X-Wing'],
])('a request that cannot be met is refused at once (%#)', (request, cause) => {
  expect(generatePuzzle({ seed: '1', ...request }, CONTRACT).problems[0].cause).toBe(cause)
})

test('the engine names what it generates by its givens', () => {
  const [first, second] = ['1', '2'].map((seed) =>
    unwrap(engine.generate({ tier: 'skilled', seed }, BUNDLED_MODEL)),
  )
  expect(first.id).toMatch(/^sudoku-[0-9a-f]{12}$/)
  expect(first.id).not.toBe(second.id)
  expect(engine.measure(first.content, BUNDLED_MODEL).tier).toBe('skilled')
  expect(engine.trace(first.content, BUNDLED_MODEL)).toMatch(/\n {2}1\. .*r\dc\d/)
})
