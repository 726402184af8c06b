import { describe, expect, test } from 'vitest'
import { Board } from '#games/sudoku/engine/board'
import { ruleFor } from '#games/sudoku/engine/contract'
import { explain } from '#games/sudoku/engine/explain/explain'
import { FINDERS } from '#games/sudoku/engine/finders/finders'
import { mapStrongLinks } from '#games/sudoku/engine/finders/strong-links'
import { makeDigits, parseDigits } from '#games/sudoku/engine/grid'
import { applyMove } from '#games/sudoku/engine/move'
import { makeStep } from '#games/sudoku/engine/play/trace'
import { solve } from '#games/sudoku/engine/solver'
import { TECHNIQUE_IDS } from '#games/sudoku/engine/techniques'
import { checkLog, checkMove, shortestForcingProof, shortestLoop } from './checker'
import { candidates, CONTRACT, NESTED, NO_CAPS, position, PUZZLES, randomPuzzles, TIERS } from './positions'

const CASES = [
  {
    grid: '000000210207080965150240830062800103019000000003000502000030480004020706001000309',
    step: 'FULL_HOUSE r5c7=6',
    says: 'The last empty cell of column 7 is r5c7, so it takes 6.',
  },
  {
    grid: '000000010200080065050240000060800003019000000003000502000030080004020006001000309',
    step: 'NAKED_SINGLE r2c3=7',
    says: 'Only 7 is left for r2c3.',
  },
  {
    grid: '000000010207080065050240000060800003019000000003000502000030080004020006001000309',
    step: 'HIDDEN_SINGLE r1c7=2',
    says: 'only r1c7 can hold 2.',
  },
  {
    grid: '073428000045639000029500043201086400008204010704005000007962184412853007986040532',
    step: 'NAKED_PAIR r2c7-8',
    says: 'In row 2, r2c1 and r2c9 hold only 1 and 8 between them. So r2c7 cannot be 8.',
  },
  {
    grid: '714538926800009347932746851000000600000090102003800570029300018070980063300001095',
    step: 'HIDDEN_TRIPLE r4c5-1 r4c5-2 r4c6-2 r4c6-4 r5c6-4',
    says: 'In box 5, the digits 3, 5 and 7 fit only in r4c5, r4c6 and r5c6.',
  },
  {
    grid: '000700508050800000806030002040100056500080000000007013400008701002974085000600094',
    step: 'POINTING_PAIR_TRIPLE r5c2-7 r5c3-7',
    says: 'In box 6, the digit 7 fits only in r5c8 and r5c9, within row 5.',
  },
  {
    grid: '300000890010590020090070015134009752000314968869725143070030589003900271981257436',
    step: 'X_WING r1c4-4 r2c1-4 r8c1-4',
    says: 'In rows 3 and 7, the digit 4 fits only in columns 1 and 4',
  },
  {
    grid: '500410037467823519003570400900051074700048090041967350329184765600732940074695003',
    step: 'XY_WING r4c3-2',
    says: 'If r4c2 is 3, r4c4 is 2; if r4c2 is 8, r6c1 is 2. Either way, r4c3 cannot be 2.',
  },
  {
    grid: '326184759549736812080925463608502340412673598053840620800400235205308074034257086',
    step: 'SIMPLE_COLORING r7c2-9',
    links: 5,
    says: 'Colour the 9s in r7c6, r6c6, r4c5 and r4c2 by turns',
  },
  {
    grid: '349012008207038941801794200786145392032869400094273086425986000673421859918357624',
    step: 'MULTI_COLORING r1c8-7',
    links: 7,
    says: 'So r5c8 is 7 or r1c7 is 7, and either way r1c8 cannot be 7.',
  },
  {
    grid: '300140897010590024490070015134009752000314968869725143070431589543900271981257436',
    step: 'MULTI_COLORING r1c3-6',
    links: 7,
    says: 'Cell r7c3 is 2 or 6. The colour of 6 in r1c3 would rule out every one',
  },
  {
    grid: '500189432249700815813425976702040000400300280008200049900510020020674098000002000',
    step: 'FORCING_CHAIN r4c2-6',
    links: 4,
    depth: 1,
    says: 'In column 1, the digit 6 goes in r6c1 or r9c1.',
  },
  {
    grid: '000908012000201709129375648204183006001657204050429001005712003002594107917836425',
    step: 'FORCING_CHAIN r1c1-3',
    links: 5,
    depth: 2,
    says: 'In column 3, the digit 3 goes in r1c3, r2c3 or r6c3.',
  },
  {
    grid: '009260000250000000000007320432718000090400218180020473000800000900000700060500092',
    step: 'AIC r7c1-3',
    links: 7,
    says: 'If r1c1 is not 3, r1c6 is 3, then r8c4 is 3, then r7c8 is 3.',
  },
  {
    grid: '009260000250080000000007320432718000090400218180020473000800000900000700060500092',
    removed: 'r7c1-3 r1c1-8 r7c8-5 r7c5-3 r7c6-3 r8c3-4 r8c8-4 r2c9-4',
    step: 'NISHIO r1c1-7',
    links: 25,
    depth: 1,
    says: 'Suppose r1c1 is 7. After 10 forced singles, column 8 has no place left for 8.',
  },
]

describe.each(CASES)('$step', ({ grid, removed = '', step, links = 0, depth = 0, says }) => {
  const { board, sheet } = position(grid, candidates(removed))
  const caps = { ...NO_CAPS, maxBranchDepth: 2 }
  const find = (changes = {}) =>
    FINDERS[step.split(' ')[0]](board, { ...caps, ...changes }, Infinity).filter(
      (move) => makeStep(move) === step,
    )

  test('is found, proved and put in words', () => {
    const [move] = find()
    expect(move).toMatchObject({ links, depth })
    checkMove(sheet, move)
    expect(explain(move, board).sentence).toContain(says)
  })

  if (links > 0) {
    test('is allowed at its very length, and not below', () => {
      expect(find({ maxChainLength: links })).not.toEqual([])
      expect(find({ maxChainLength: links - 1 })).toEqual([])
    })
  }
})

test('a forcing chain keeps to its depth and node caps', () => {
  const { board } = position(CASES.find(({ depth }) => depth === 2).grid)
  const find = (caps) => FINDERS.FORCING_CHAIN(board, { ...NO_CAPS, ...caps }, Infinity)
  expect(new Set(find({ maxBranchDepth: 1 }).map((move) => move.proof.branches.length))).toEqual(new Set([2]))
  expect(find({ maxBranchDepth: 0 })).toEqual([])
  expect(Math.max(...find({ maxBranchNodes: 6 }).map((move) => move.nodes))).toBe(6)
})

test('Nishio nests only when it must, and within its caps', () => {
  const { log } = solve(parseDigits(NESTED), CONTRACT)
  const at = log.findIndex((move) => move.technique === 'NISHIO' && move.depth > 1)
  const board = Board.of(parseDigits(NESTED))
  for (const move of log.slice(0, at)) applyMove(board, move)
  const { caps } = ruleFor(TIERS.ultimate, 'NISHIO')
  expect(FINDERS.NISHIO(board, { ...caps, maxBranchDepth: 1 }, 1)).toEqual([])
  expect(FINDERS.NISHIO(board, { ...caps, maxBranchNodes: 10 }, 1)).toEqual([])
  expect(log.every((move) => move.nodes <= caps.maxBranchNodes)).toBe(true)
  expect(explain(log[at], board).branches.length).toBeGreaterThan(1)
  expect(checkLog(NESTED, log)).not.toContain('0')
})

test('every move that any technique offers along a solve has a proof and a sentence', () => {
  const seen = new Set()
  for (const givens of [...Object.values(PUZZLES), ...randomPuzzles('every move', 12)]) {
    const board = Board.of(parseDigits(givens))
    let steps = 0
    checkLog(givens, solve(parseDigits(givens), CONTRACT).log, (sheet, played) => {
      for (const technique of steps++ % 9 === 0 ? TECHNIQUE_IDS : []) {
        for (const move of FINDERS[technique](board, { ...NO_CAPS, maxBranchDepth: 1 }, 6).slice(0, 6)) {
          checkMove(sheet, move)
          expect(explain(move, board).sentence).toMatch(/^(?!.*(undefined|NaN| ,)).*r\dc\d.*\.$/)
          seen.add(technique)
        }
      }
      applyMove(board, played)
    })
  }
  expect(seen.size).toBeGreaterThanOrEqual(22)
})

test('a technique finds the same moves, whatever was searched before on this board or another', () => {
  const movesOn = (board, technique) => FINDERS[technique](board, { ...NO_CAPS, maxBranchDepth: 1 }, 2)
  const elsewhere = position(PUZZLES.advanced).board
  for (const givens of [PUZZLES.expert, PUZZLES.fiendish, PUZZLES.ultimate]) {
    const board = Board.of(parseDigits(givens))
    const removed = []
    for (const played of solve(parseDigits(givens), CONTRACT).log) {
      for (const technique of played.eliminated.length > 0 ? TECHNIQUE_IDS : []) {
        mapStrongLinks(board)
        const found = movesOn(board, technique)
        mapStrongLinks(elsewhere)
        expect(movesOn(position(makeDigits(board.digits), removed).board, technique)).toEqual(found)
      }
      applyMove(board, played)
      removed.push(...played.eliminated)
    }
  }
})

test('chains find exactly the eliminations that a plain search finds, each by its shortest proof', () => {
  for (const { grid } of CASES.slice(-5)) {
    const { board, sheet } = position(grid)
    const all = board.candidates()
    const forcing = FINDERS.FORCING_CHAIN(board, ruleFor(TIERS.fiendish, 'FORCING_CHAIN').caps, Infinity)
    expect(forcing.map((move) => [move.eliminated[0], move.links])).toEqual(
      all
        .map((victim) => [victim, shortestForcingProof(sheet, victim, 3)])
        .filter(([, links]) => links <= 16),
    )
    const loops = FINDERS.AIC(board, { ...NO_CAPS, maxChainLength: 11 }, Infinity)
    expect(new Set(loops.flatMap((move) => move.eliminated))).toEqual(
      new Set(all.filter((victim) => shortestLoop(sheet, victim) <= 11)),
    )
    for (const { eliminated, links } of loops)
      expect(Math.max(...eliminated.map((victim) => shortestLoop(sheet, victim)))).toBe(links)
  }
})

test.each(CASES)(
  'the checker refuses $step with a true candidate as its victim',
  ({ grid, removed = '', step }) => {
    const { board, sheet } = position(grid, candidates(removed))
    const move = FINDERS[step.split(' ')[0]](board, NO_CAPS, Infinity)[0]
    const truths = solve(parseDigits(grid), CONTRACT).log.flatMap((each) => each.placed)
    const other = truths.find((truth) => truth !== move.placed[0])
    const forged = move.placed.length > 0 ? { ...move, placed: [other] } : { ...move, eliminated: [other] }
    expect(() => checkMove(sheet, forged)).toThrow(/must|victim/)
  },
)
