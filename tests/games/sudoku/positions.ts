import { readFileSync } from 'node:fs'
import { seededRandom } from '#core/random'
import { Board } from '#games/sudoku/engine/board'
import { contractOf } from '#games/sudoku/engine/contract'
import { minimised, randomGrid } from '#games/sudoku/engine/generator/clues'
import { orbitsOf } from '#games/sudoku/engine/generator/symmetry'
import { makeDigits, parseDigits } from '#games/sudoku/engine/grid'
import { parseStep } from '#games/sudoku/engine/play/trace'
import { BUNDLED_MODEL } from '#games/sudoku/game'
import { Sheet } from './checker'

export const CONTRACT = contractOf(BUNDLED_MODEL.contract)
export const TIERS = Object.fromEntries(CONTRACT.tiers.map((tier) => [tier.id, tier]))
export const NO_CAPS = { maxChainLength: Infinity, maxBranchDepth: 3, maxBranchNodes: 1000 }

export const SAMPLE_ITEMS = readFileSync('public/data/studio/games/sudoku/items.jsonl', 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line))

/** Puzzles from the generator. */
export const PUZZLES = {
  novice: '000107620000240800700030094206358040030409080080712306350080002007021000028903000',
  skilled: '540700201009200003200031090004009000960000058000500900080940002400002600102006074',
  advanced: '090650320270008000000090807100005000406000209020100050602030000300006005005080030',
  expert: '000000000008090007120705060036004100000080000004600730050103046900040300000000000',
  fiendish: '000070620009050008010002070000037000940500001008100000300000009102000000060090400',
  ultimate: '000002610000000000060000073700080040030600058009030000602000000000840000004001005',
}

/** Arto Inkala's puzzle of 2012, which takes nested assumptions, and JPF's Easter Monster, which defeats them. */
export const NESTED = '800000000003600000070090200050007000000045700000100030001000068008500010090000400'
export const BEYOND = '100000002090400050006000700050903000000070000000850040700000600030009080002000001'

export function randomPuzzles(seed, count) {
  const random = seededRandom(seed)
  return Array.from({ length: count }, () =>
    makeDigits(minimised(randomGrid(random), orbitsOf('none'), random)),
  )
}

/** "r1c2-5 r3c3-9" as candidates. */
export const candidates = (text) => parseStep(`AIC ${text}`).eliminated

/** The same position for the engine and for the checker. */
export function position(givens, removed = []) {
  const [board, sheet] = [Board.of(parseDigits(givens)), Sheet.of(givens)]
  for (const candidate of removed.filter((each) => board.has(each))) {
    board.eliminate(candidate)
    sheet.open.delete(candidate)
  }
  return { board, sheet }
}
