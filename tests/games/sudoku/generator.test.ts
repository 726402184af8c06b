import { expect, test } from 'vitest'
import { unwrap } from '#core/result'
import { contractOf } from '#games/sudoku/engine/contract'
import { engine } from '#games/sudoku/engine/engine'
import { withBugBeforeChains } from '#games/sudoku/engine/generator/bug'
import { generatePuzzle } from '#games/sudoku/engine/generator/generate'
import { parseDigits } from '#games/sudoku/engine/grid'
import { reportOn } from '#games/sudoku/engine/report'
import { solve } from '#games/sudoku/engine/solver'
import { withHome } from '#games/sudoku/engine/tuning'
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

// The seeds of the rare ones are quick; the benchmarks take any.
test.each([
  ['skilled', 'CLAIMING_BOX_LINE'],
  ['expert', 'SWORDFISH'],
  ['fiendish', 'XYZ_WING'],
  ['expert', 'NAKED_QUAD', '12'],
  ['expert', 'HIDDEN_QUAD', '49'],
  ['ultimate', 'JELLYFISH', '63'],
])('%s puzzles can be made to use %s', (tier, technique, seed = '1') => {
  const puzzle = generate({ tier, technique, seed })
  expect(techniquesOf(puzzle)).toContain(technique)
  expect([reportOf(puzzle).tier, Object.values(reportOf(puzzle).checks)]).toEqual([
    tier,
    Array(14).fill(true),
  ])
})

test('with BUG+1 moved before the chains, an Ultimate uses it, and is as shippable under the bundled contract', () => {
  const config = withBugBeforeChains(BUNDLED_MODEL.contract)
  expect(config.order.slice(5, 8)).toEqual([
    ['X_WING', 'SWORDFISH', 'JELLYFISH'],
    ['BUG_PLUS_ONE'],
    ['MULTI_COLORING'],
  ])
  expect(config.order.at(-2)).toEqual(['UNIQUE_RECTANGLE'])
  expect(withBugBeforeChains(config)).toEqual(config)

  const contract = contractOf(config)
  const puzzle = unwrap(
    generatePuzzle({ tier: 'ultimate', seed: 'b/1', technique: 'BUG_PLUS_ONE' }, contract),
  )
  const { log } = solve(parseDigits(puzzle.givens), contract)
  expect(log.map(({ technique }) => technique)).toContain('BUG_PLUS_ONE')
  expect(reportOf(puzzle)).toMatchObject({ tier: 'ultimate', shippable: true })
})

test('BUG+1 can be had at a lower tier that is given it', () => {
  const contract = contractOf(withHome(withBugBeforeChains(BUNDLED_MODEL.contract), 'BUG_PLUS_ONE', 3))
  const { givens } = unwrap(
    generatePuzzle({ tier: 'expert', seed: '1', technique: 'BUG_PLUS_ONE' }, contract),
  )
  expect(solve(parseDigits(givens), contract).log.map(({ technique }) => technique)).toContain('BUG_PLUS_ONE')
})

test.each([
  [{ tier: 'novice' }, '020743000036201400000805000200009060685420019900006084100600723367000005050070600'],
  [
    { tier: 'expert', technique: 'X_WING' },
    '002000000100000706095800003000658000000107050500000089000001000009380540200940000',
  ],
  [
    { tier: 'fiendish', symmetry: 'rotational' },
    '807200000000010200900004007070009008300000005200300070400500001001060000000003609',
  ],
])('the seed of %j gives the puzzle that it always gave', (request, givens) => {
  expect(generate(request).givens).toBe(givens)
})

test.each([
  [{ tier: 'constructor' }, 'There is no tier "constructor"'],
  [{ tier: 'novice', technique: 'X_WING' }, 'Novice does not allow X-Wing'],
  [
    { tier: 'ultimate', technique: 'BUG_PLUS_ONE' },
    'No solve can use BUG+1: its position always has a short chain too, and the contract tries chains first',
  ],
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
