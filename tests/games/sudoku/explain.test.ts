import { expect, test } from 'vitest'
import { Board } from '#games/sudoku/engine/board'
import { explain } from '#games/sudoku/engine/explain/explain'
import { parseDigits } from '#games/sudoku/engine/grid'
import { applyMove } from '#games/sudoku/engine/move'
import { solve } from '#games/sudoku/engine/solver'
import { walkThrough } from '#games/sudoku/engine/walkthrough'
import { CONTRACT, NESTED, PUZZLES, randomPuzzles, TIERS } from './positions'

const SELF_DEFEATING = '024500000060400008700106004900080100002710000071049800000000000000000605000800417'

/** The first claim of a line of reasoning that cannot stand with those before it, read from its words alone. */
function firstImpossibleClaim(reasoning: string) {
  const claims = [...reasoning.matchAll(/r(\d)c(\d) is (not )?(\d)/g)].map(
    ([text, row, column, not, digit]) => ({
      text,
      row,
      column,
      box: `${Math.ceil(row / 3)}${Math.ceil(column / 3)}`,
      digit,
      isTrue: !not,
    }),
  )
  const conflict = (a, b) => {
    const sameCell = a.row === b.row && a.column === b.column
    if (!a.isTrue || !b.isTrue) return sameCell && a.digit === b.digit && a.isTrue !== b.isTrue
    const sameHouse = a.row === b.row || a.column === b.column || a.box === b.box
    return sameCell ? a.digit !== b.digit : sameHouse && a.digit === b.digit
  }
  return claims.find((claim, at) => claims.slice(0, at).some((earlier) => conflict(earlier, claim)))?.text
}

test('a forcing branch that defeats itself says so, and flags the cell', () => {
  const { sentence, branches } = walkThrough({ givens: SELF_DEFEATING }, CONTRACT).steps[20]
  const branch = branches.find(({ label }) => label === 'r4c3 is 6')
  expect(sentence).toContain('Putting 6 in r4c3 leads to a contradiction')
  expect(branch.sentence).toMatch(
    /^If r4c3 is 6, .* r4c3 is 5\. That is a contradiction: r4c3 cannot be both 6 and 5\. So r4c3 is not 6\.$/,
  )
  expect(branch.diagram.faults).toEqual([29])
})

test('reasoning stops at its first impossible claim, and names a contradiction only where there is one', () => {
  const rules = TIERS.ultimate.rules.filter(({ technique }) => /COLORING|AIC|CHAIN|NISHIO/.test(technique))
  const contradicted = new Set()
  function check(move, board) {
    const { sentence, branches } = explain(move, board)
    for (const text of branches?.map((branch) => branch.sentence) ?? [sentence]) {
      const [reasoning] = text.split('. ')
      const impossible = firstImpossibleClaim(reasoning)
      const runsOut = /has no (digit|place) left/.test(text)
      expect(text.includes('contradiction'), text).toBe(impossible !== undefined || runsOut)
      if (impossible) expect(reasoning.endsWith(impossible), text).toBe(true)
      if (impossible || runsOut) contradicted.add(move.technique)
    }
  }
  for (const givens of [
    SELF_DEFEATING,
    PUZZLES.fiendish,
    PUZZLES.ultimate,
    ...randomPuzzles('words', 15),
    NESTED,
  ]) {
    const board = Board.of(parseDigits(givens))
    for (const played of solve(parseDigits(givens), CONTRACT).log) {
      if (played.links > 0) check(played, board)
      if (played.links > 0 && givens !== NESTED)
        for (const { find, caps } of rules) for (const move of find(board, caps, 30)) check(move, board)
      applyMove(board, played)
    }
  }
  expect([...contradicted]).toEqual(expect.arrayContaining(['AIC', 'FORCING_CHAIN', 'NISHIO']))
})
