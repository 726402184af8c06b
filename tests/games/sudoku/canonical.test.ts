import { expect, test } from 'vitest'
import { seededRandom } from '#core/random'
import { canonicalForm } from '#games/sudoku/engine/canonical'
import { randomGrid } from '#games/sudoku/engine/generator/clues'
import { makeDigits, parseDigits } from '#games/sudoku/engine/grid'
import { puzzleKey } from '#games/sudoku/engine/identity'
import { shuffled } from '#games/sudoku/engine/isomorph'
import { reportOn } from '#games/sudoku/engine/report'
import { BUNDLED_MODEL } from '#games/sudoku/game'
import { BEYOND, PUZZLES, randomPuzzles } from './positions'

const random = seededRandom('canonical')
const disguised = (givens) => makeDigits(shuffled(parseDigits(givens), random))
const gridBy = (digitAt) =>
  Array.from({ length: 81 }, (_, cell) => digitAt(Math.floor(cell / 9), cell % 9)).join('')

const THREES = ['012', '021', '102', '120', '201', '210'].map((order) => order.split('').map(Number))

/** The reference: looks for the lines of `a` that spell `b`, row by row for every order of the columns. */
function isDisguiseOf(a, b) {
  const orders = THREES.flatMap((chutes) =>
    chutes.reduce(
      (starts, chute) =>
        starts.flatMap((start) => THREES.map((three) => [...start, ...three.map((at) => chute * 3 + at)])),
      [[]],
    ),
  )
  function matches(grid, columns, rows, labels) {
    if (rows.length === 9) return true
    return [0, 1, 2, 3, 4, 5, 6, 7, 8].some((row) => {
      const staysInBand = rows.length % 3 === 0 || Math.floor(row / 3) === Math.floor(rows.at(-1) / 3)
      if (rows.includes(row) || !staysInBand) return false
      const named = [...labels]
      const agrees = columns.every((column, at) => {
        const [from, to] = [grid[row * 9 + column], b[rows.length * 9 + at]]
        if (named[from] === undefined && !named.includes(to)) named[from] = to
        return named[from] === to
      })
      return agrees && matches(grid, columns, [...rows, row], named)
    })
  }
  const transposed = gridBy((row, column) => a[column * 9 + row])
  return [a, transposed].some((grid) => orders.some((columns) => matches(grid, columns, [], ['0'])))
}

test('1,000 random disguises keep their form, and distinct puzzles never share one', () => {
  const puzzles = randomPuzzles('canonical', 200)
  const forms = puzzles.map(canonicalForm)
  for (let at = 0; at < 1000; at++) expect(canonicalForm(disguised(puzzles[at % 200]))).toBe(forms[at % 200])
  expect(new Set(forms).size).toBe(200)
  for (let at = 0; at < 10; at++) expect(isDisguiseOf(puzzles[at], forms[at])).toBe(true)
  expect(isDisguiseOf(puzzles[0], forms[1])).toBe(false)
})

test('grids of a few clues share a form exactly when the reference finds the disguise', () => {
  const sparse = () => {
    const cells = random.shuffled([0, 1, 3, 9, 10, 27, 30]).slice(0, 3)
    return gridBy((row, column) => (cells.includes(row * 9 + column) ? random.int(1, 2) : 0))
  }
  const verdicts = Array.from({ length: 30 }, () => {
    const [a, b] = [sparse(), sparse()]
    expect(canonicalForm(a) === canonicalForm(disguised(b)), `${a} ${b}`).toBe(isDisguiseOf(a, b))
    return canonicalForm(a) === canonicalForm(b)
  })
  expect(new Set(verdicts).size).toBe(2)
})

test.each([
  ['an empty grid', gridBy(() => 0)],
  ['one row', gridBy((row, column) => (row ? 0 : column + 1))],
  ['a diagonal', gridBy((row, column) => (row === column ? row + 1 : 0))],
  ['one digit everywhere', gridBy(() => 5)],
  [
    'the most regular filled grid',
    gridBy((row, column) => ((row * 3 + Math.floor(row / 3) + column) % 9) + 1),
  ],
  ['a random filled grid', makeDigits(randomGrid(random))],
  ['a puzzle with a symmetry of its own', BEYOND],
])('%s, whose lines tie, keeps its form', (_, grid) => {
  const form = canonicalForm(grid)
  expect(isDisguiseOf(grid, form)).toBe(true)
  for (let round = 0; round < 5; round++) expect(canonicalForm(disguised(grid))).toBe(form)
})

test('a full report has the form, which people keep and so never changes', () => {
  const entry = { place: 'line 1', puzzle: { givens: PUZZLES.expert } }
  expect(reportOn(entry, BUNDLED_MODEL).canonical).toMatchInlineSnapshot(
    `"001002300003000004200054000600000500000031007008020900100700006005003400002010800"`,
  )
  expect(reportOn(entry, BUNDLED_MODEL, { tierOnly: true })).not.toHaveProperty('canonical')
})

test('a stated solution makes no new puzzle, but pencil marks do', () => {
  const key = puzzleKey({ givens: PUZZLES.expert })
  expect(puzzleKey({ givens: disguised(PUZZLES.expert), solution: '1'.repeat(81) })).toBe(key)
  expect(puzzleKey({ givens: PUZZLES.expert, marks: '12.3' })).not.toBe(key)
})
