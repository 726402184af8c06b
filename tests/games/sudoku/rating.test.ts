import { describe, expect, test } from 'vitest'
import { seededRandom } from '#core/random'
import { rate, rubricOf } from '#core/rating'
import { Board } from '#games/sudoku/engine/board'
import { checksOf } from '#games/sudoku/engine/checks'
import { clarityOf } from '#games/sudoku/engine/clarity'
import { contractOf, ruleFor } from '#games/sudoku/engine/contract'
import { engine } from '#games/sudoku/engine/engine'
import { solutionOf } from '#games/sudoku/engine/generator/clues'
import { CELLS, makeDigits, parseDigits } from '#games/sudoku/engine/grid'
import { shuffled } from '#games/sudoku/engine/isomorph'
import { sudokuModelSchema } from '#games/sudoku/engine/model'
import { withDigit } from '#games/sudoku/engine/play/sheet'
import { assess, ratePuzzle } from '#games/sudoku/engine/rate'
import { reportOn } from '#games/sudoku/engine/report'
import { countSolutions } from '#games/sudoku/engine/solutions'
import { playOn, solve } from '#games/sudoku/engine/solver'
import { twoSolutionsSurely } from '#games/sudoku/engine/sparse'
import { withCap, withHome, withTier } from '#games/sudoku/engine/tuning'
import { movesAt, walkThrough } from '#games/sudoku/engine/walkthrough'
import { BUNDLED_MODEL, game } from '#games/sudoku/game'
import { checkLog, countToTwo } from './checker'
import { BEYOND, CONTRACT, NESTED, PUZZLES, randomPuzzles, SAMPLE_ITEMS, TIERS } from './positions'

const CONFIG = BUNDLED_MODEL.contract
const RANDOM = randomPuzzles('rating', 120)
/** The Skilled puzzle, where its singles run out. */
const STALLED = walkThrough({ givens: PUZZLES.skilled }, CONTRACT).steps.find(({ rank }) => rank > 0).before
  .digits
const report = (givens, rest = {}) =>
  reportOn({ place: 'line 7', puzzle: { givens, ...rest } }, BUNDLED_MODEL)
const tierUnder = (config, givens) => solve(parseDigits(givens), contractOf(config)).tier?.id
const solutionText = (givens) => makeDigits(solutionOf(parseDigits(givens)))

function failures(puzzle, tier, config = CONFIG) {
  const contract = contractOf(config)
  const checks = checksOf(
    assess(ratePuzzle(puzzle, contract), contract),
    contract,
    contract.tiers.find(({ id }) => id === tier),
  )
  return checks.filter(({ passed }) => !passed).map(({ id }) => id)
}

describe('the solver', () => {
  test('gives the lowest tier that solves, and the log that this tier writes from the start', () => {
    for (const givens of [...RANDOM, PUZZLES.ultimate]) {
      const { tier, log } = solve(parseDigits(givens), CONTRACT)
      for (const each of CONTRACT.tiers.slice(0, tier.rank + 1)) {
        const [board, afresh] = [Board.of(parseDigits(givens)), []]
        playOn(board, each.rules, afresh)
        expect(board.emptyCells === 0).toBe(each === tier)
        if (each === tier) expect(JSON.stringify(log)).toBe(JSON.stringify(afresh))
      }
      expect(checkLog(givens, log)).toBe(solutionText(givens))
    }
  })

  test.each([
    ['the bundled order', CONFIG],
    ['the literal order', { ...CONFIG, literalOrder: true }],
    [
      'pairs before singles',
      { ...CONFIG, order: [CONFIG.order[1], CONFIG.order[0], ...CONFIG.order.slice(2)] },
    ],
    ['hidden singles first', { ...CONFIG, order: CONFIG.order.with(0, CONFIG.order[0].toReversed()) }],
    ['hidden singles in the second tier', withHome(CONFIG, 'HIDDEN_SINGLE', 1)],
    ['a cap restated on a single', withCap(CONFIG, 2, 'NAKED_SINGLE', 'maxChainLength', 1)],
  ])('rates alike when brief, under %s', (_, config) => {
    const full = solutionText(PUZZLES.novice)
    const nearlyFull = [1, 9, 30].map((gaps) => '0'.repeat(gaps) + full.slice(gaps))
    for (const givens of [...RANDOM, ...nearlyFull, PUZZLES.novice, PUZZLES.ultimate, BEYOND]) {
      const [whole, brief] = [false, true].map((isBrief) => {
        const { tier, highest, verdict, solution, log } = ratePuzzle({ givens }, contractOf(config), {
          isBrief,
        })
        return [tier?.id, highest, verdict, solution, log?.flatMap((move) => move.eliminated)].join()
      })
      expect(brief).toBe(whole)
    }
  })

  test('gives isomorphs one tier', () => {
    const random = seededRandom('isomorphs')
    for (const givens of [...RANDOM, NESTED, BEYOND].map(parseDigits)) {
      const { tier } = solve(givens, CONTRACT)
      for (let turn = 0; turn < 2; turn++) expect(solve(shuffled(givens, random), CONTRACT).tier).toBe(tier)
    }
  })

  test('breaks ties by row, column and digit', () => {
    const solution = solutionText(PUZZLES.novice)
    const { log } = solve(
      parseDigits(withDigit(withDigit(withDigit(solution, 80, 0), 40, 0), 3, 0)),
      CONTRACT,
    )
    expect(log.map(({ placed }) => Math.floor(placed[0] / 9))).toEqual([3, 40, 80])
  })

  test('stops with a sound partial log where the contract ends', () => {
    const { verdict, tier, score, checks, log } = reportOn(
      { place: '', puzzle: { givens: BEYOND } },
      BUNDLED_MODEL,
      { log: true },
    )
    expect({ verdict, tier, score, B1: checks.B1 }).toEqual({
      verdict: 'beyond-contract',
      tier: null,
      score: null,
      B1: false,
    })
    expect(log.length).toBeGreaterThan(0)
    expect(checkLog(BEYOND, solve(parseDigits(BEYOND), CONTRACT).log)).toBe(BEYOND)
    expect(engine.measure({ givens: BEYOND }, BUNDLED_MODEL).verdict).toBe('undecided')
  })
})

describe('the config', () => {
  test('is the contract’s', () => {
    expect(sudokuModelSchema.parse(BUNDLED_MODEL)).toEqual(BUNDLED_MODEL)
    expect(CONTRACT.tiers.map(({ rules }) => rules.length)).toEqual([3, 7, 10, 15, 19, 24])
    expect(ruleFor(TIERS.ultimate, 'SIMPLE_COLORING').caps.maxChainLength).toBe(8)
    expect(ruleFor(TIERS.ultimate, 'FORCING_CHAIN').caps).toEqual({
      maxChainLength: 16,
      maxBranchDepth: 2,
      maxBranchNodes: 120,
    })
    expect(CONTRACT.ranking.indexOf('SIMPLE_COLORING')).toBeLessThan(CONTRACT.ranking.indexOf('NAKED_QUAD'))
  })

  test('decides the tier by its caps, homes, switches and order', () => {
    expect(tierUnder(withCap(CONFIG, 2, 'SIMPLE_COLORING', 'maxChainLength', 0), PUZZLES.advanced)).toBe(
      'expert',
    )
    expect(tierUnder(withHome(CONFIG, 'FORCING_CHAIN', 3), PUZZLES.fiendish)).toBe('expert')
    expect(withHome(CONFIG, 'FORCING_CHAIN', 3).tiers[3].caps.FORCING_CHAIN.maxChainLength).toBe(16)
    expect(tierUnder({ ...CONFIG, literalOrder: true }, PUZZLES.fiendish)).toBe('ultimate')
    expect(contractOf({ ...CONFIG, disabled: ['W_WING'] }).ranking).not.toContain('W_WING')
  })

  test.each([
    [{ ...CONFIG, order: CONFIG.order.slice(1) }, 'each of the 24 techniques once'],
    [withTier(CONFIG, 0, { clues: { min: 50, max: 40 } }), 'fewest clues'],
    [withTier(CONFIG, 1, { id: 'novice' }), 'same id'],
    [withTier(CONFIG, 1, { adds: ['FULL_HOUSE'] }), 'same technique'],
  ])('refuses one that contradicts itself (%#)', (contract, cause) => {
    expect(sudokuModelSchema.safeParse({ ...BUNDLED_MODEL, contract }).error.message).toContain(cause)
  })
})

describe('the checks', () => {
  const givens = PUZZLES.fiendish

  test('judge a puzzle against any tier', () => {
    expect(failures({ givens }, 'fiendish')).toEqual([])
    expect(failures({ givens }, 'ultimate')).toEqual(['B2', 'C1'])
    expect(failures({ givens }, 'novice')).toEqual(['B1', 'B3', 'B4', 'C1', 'D2'])
  })

  test('include their limits, and allow one clue of tolerance', () => {
    const clues = (min, max) => withTier(CONFIG, 4, { clues: { min, max } })
    expect(failures({ givens }, 'fiendish', clues(20, 23))).toEqual([])
    expect(failures({ givens }, 'fiendish', clues(20, 22))).toEqual(['C1'])
    const { stall_runs: stalls } = report(givens).metrics
    expect(failures({ givens }, 'fiendish', withTier(CONFIG, 4, { maxStallRuns: stalls }))).toEqual([])
    expect(
      failures(
        { givens },
        'fiendish',
        withTier(CONFIG, 4, { maxStallRuns: stalls - 1, maxAverageCandidates: 2 }),
      ),
    ).toEqual(['D1', 'D2'])
  })

  test('notice a wrong stated solution, a dead start and an unstable rating', () => {
    expect(failures({ givens, solution: solutionText(PUZZLES.novice) }, 'fiendish')).toEqual(['A2'])
    expect(failures({ givens: STALLED }, 'novice')).toContain('D3')
    const assessed = assess(ratePuzzle({ givens }, CONTRACT), CONTRACT)
    const other = { tier: TIERS.expert, highest: 'X_WING' }
    const unstable = checksOf(
      { ...assessed, reruns: { ...assessed.reruns, again: other, shuffled: other } },
      CONTRACT,
    )
    expect(unstable.filter(({ passed }) => !passed).map(({ id }) => id)).toEqual(['E1', 'E2'])
  })

  test('block shipping, except those on clarity', () => {
    const model = { ...BUNDLED_MODEL, contract: withTier(CONFIG, 4, { maxStallRuns: 0 }) }
    const { gates, warnings } = engine.measure({ givens }, model)
    expect(gates.every(({ passed }) => passed)).toBe(true)
    expect(warnings).toMatchObject([{ place: 'check D2' }])
  })
})

describe('the metrics', () => {
  test('count a run of hard steps as one stall, and average candidates over every step', () => {
    const { log } = solve(parseDigits(PUZZLES.fiendish), CONTRACT)
    const densities = []
    checkLog(PUZZLES.fiendish, log, ({ open, placed }) =>
      densities.push((open.size - placed.size) / (81 - placed.size)),
    )
    const { stallRuns, averageCandidates } = clarityOf(parseDigits(PUZZLES.fiendish), log)
    expect(stallRuns).toBe(
      log
        .map(({ placed }) => placed.length)
        .join('')
        .match(/0+/g).length,
    )
    expect(averageCandidates).toBeCloseTo(densities.reduce((a, b) => a + b) / log.length)
  })

  test('count a move once, however many ways it can be seen', () => {
    const solution = solutionText(PUZZLES.novice)
    expect(report(withDigit(solution, 0, 0)).metrics.forced_step_ratio).toBe(1)
    expect(report(withDigit(withDigit(solution, 0, 0), 80, 0)).metrics.forced_step_ratio).toBe(0.5)
  })

  test('give scores that rise with the tier, and five axes', () => {
    const rubric = rubricOf(game, BUNDLED_MODEL)
    const ratings = SAMPLE_ITEMS.map(({ content }) => rate(rubric, engine.measure(content, BUNDLED_MODEL)))
    const means = rubric.ladder.map(({ id }) =>
      ratings.filter(({ tier }) => tier === id).reduce((sum, { score }) => sum + score / 3, 0),
    )
    expect(means).toEqual(means.toSorted((a, b) => a - b))
    expect(means.at(-1) - means[0]).toBeGreaterThan(60)
    expect(
      ratings.every(
        ({ gates, vector }) => gates.every(({ passed }) => passed) && Object.keys(vector).length === 5,
      ),
    ).toBe(true)
    expect(game.withScoring(BUNDLED_MODEL, rubric.scoring)).toEqual(BUNDLED_MODEL)
  })
})

describe('the ends of the score', () => {
  const solution = solutionText(PUZZLES.novice)
  const without = (isEmpty) => solution.replace(/./g, (digit, cell) => (isEmpty(cell, digit) ? 0 : digit))

  test('a filled grid is no puzzle', () => {
    expect(report(solution)).toMatchObject({ verdict: 'invalid', tier: null, score: null, shippable: false })
    expect(report(solution).message).toContain('line 7: The grid is already filled in')
    expect(engine.measure({ givens: solution }, BUNDLED_MODEL).verdict).toBe('invalid')
  })

  test.each([
    ['one cell', (cell) => cell === 40],
    ['one row', (cell) => cell < 9],
    ['one box', (cell) => cell < 27 && cell % 9 < 3],
    ['one digit', (_, digit) => digit === '5'],
  ])('a grid that lacks %s scores 0', (_, isEmpty) => {
    expect(report(without(isEmpty)).score).toBe(0)
  })

  test('falls as a grid fills', () => {
    const random = seededRandom('filling')
    const totals = [0, 0, 0, 0, 0, 0]
    for (const givens of RANDOM.slice(0, 12)) {
      const empty = random.shuffled(CELLS.filter((cell) => givens[cell] === '0'))
      ;[50, 42, 34, 26, 12, 2].forEach((left, at) => {
        const fuller = solutionText(givens).replace(/./g, (digit, cell) =>
          empty.slice(0, left).includes(cell) ? 0 : digit,
        )
        totals[at] += report(fuller).score
      })
    }
    expect(totals).toEqual(totals.toSorted((a, b) => b - a))
    expect(totals.slice(-2)).toEqual([0, 0])
  })

  test('puts none of the generator’s puzzles above a famously hard one, which is short of the limit', () => {
    const { score } = report(NESTED)
    expect(score).toBeGreaterThanOrEqual(
      Math.max(...Object.values(PUZZLES).map((givens) => report(givens).score)),
    )
    expect(score).toBeLessThan(100)
  })
})

describe('a puzzle without exactly one solution', () => {
  const EMPTY = '0'.repeat(81)
  const typo = [1, 2, 3, 4, 5, 6, 7, 8, 9]
    .map((digit) => withDigit(PUZZLES.ultimate, 0, digit))
    .find((grid) => report(grid).verdict === 'no-solution')

  test.each([
    [EMPTY, 'many-solutions', 'The grid is empty', 80],
    [withDigit(EMPTY, 0, 5), 'many-solutions', 'With only 1 clue', undefined],
    [
      PUZZLES.ultimate.replace(/[1-9]/, '0'),
      'many-solutions',
      'more than one solution; two of them differ at r',
      undefined,
    ],
    [
      withDigit(withDigit(EMPTY, 0, 5), 72, 5),
      'invalid',
      'The digit 5 is repeated in column 1, at r1c1 and r9c1',
      72,
    ],
    [`123456780000000009${EMPTY.slice(18)}`, 'no-solution', 'r1c9 has no digit left', 8],
    [typo, 'no-solution', 'Check the given at r1c1', 0],
  ])('is named with its line and cells (%#)', (givens, verdict, cause, cell) => {
    const found = report(givens)
    expect(found).toMatchObject({
      verdict,
      tier: null,
      checks: { A1: false },
      message: expect.stringContaining(cause),
    })
    expect(found.message).toMatch(/^line 7: /)
    if (cell === undefined) expect(found.cells.length).toBeGreaterThanOrEqual(4)
    else expect(found.cells).toContain(cell)
  })

  test('is never rated because easy steps happen to fill the grid', () => {
    const random = seededRandom('slips')
    const solution = solutionText(PUZZLES.novice)
    const verdicts = Array.from({ length: 400 }, () => {
      const emptiness = random.float() * 0.6
      const thinned = solution.replace(/./g, (digit) => (random.chance(emptiness) ? 0 : digit))
      const givens = withDigit(withDigit(thinned, random.int(0, 80), random.int(0, 9)), random.int(0, 80), 0)
      const { verdict } = ratePuzzle({ givens }, CONTRACT)
      expect(ratePuzzle({ givens }, CONTRACT, { isBrief: true }).verdict).toBe(verdict)
      expect(verdict === 'rated', givens).toBe(countToTwo(givens) === 1)
      return verdict
    })
    expect(new Set(verdicts)).toEqual(new Set(['rated', 'invalid', 'no-solution', 'many-solutions']))
  })

  test('is refused as a variant, by the name of its flag', () => {
    expect(report(PUZZLES.novice, { metadata: { variant_flags: ['killer'] } })).toMatchObject({
      verdict: 'invalid',
      message: expect.stringContaining('"killer"'),
    })
  })

  test('is settled even when a sparse grid hides its contradiction', () => {
    // Peter Norvig's impossible puzzle, which stalls a plain search for minutes.
    const impossible = parseDigits(
      '.....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........',
    )
    const random = seededRandom(3)
    for (let turn = 0; turn < 8; turn++)
      expect(report(makeDigits(shuffled(impossible, random))).verdict).toBe('no-solution')
  })

  test('is counted as a plain search counts it', () => {
    const random = seededRandom('counts')
    const counts = new Set()
    for (let turn = 0; turn < 90; turn++) {
      let givens = random.pick([PUZZLES.novice, PUZZLES.skilled])
      for (let edits = random.int(0, 9); edits > 0; edits--)
        givens = withDigit(givens, random.int(0, 80), random.chance(0.1) ? random.int(1, 9) : 0)
      const expected = countToTwo(givens)
      counts.add(expected)
      expect(countSolutions(parseDigits(givens), 2)).toBe(expected)
      if (report(givens).verdict !== 'invalid')
        expect(twoSolutionsSurely(parseDigits(givens))).toHaveLength(expected)
    }
    expect(counts.size).toBe(3)
  })
})

describe('a walkthrough', () => {
  const walk = walkThrough({ givens: PUZZLES.expert }, CONTRACT)
  const at = walk.steps.findIndex(({ technique }) => technique === 'X_WING')
  const { digits, marks } = walk.steps[at].before
  const pencilled = marks.map((mask, cell) =>
    mask ? '123456789'.replace(/./g, (digit) => (mask & (1 << (digit - 1)) ? digit : '')) : digits[cell],
  )

  test('starts from a puzzle’s pencil marks, unless they strike out the solution', () => {
    expect(walkThrough({ givens: digits, marks: pencilled.join('.') }, CONTRACT).steps[0].technique).toBe(
      'X_WING',
    )
    const cell = digits.indexOf('0')
    const wrong = pencilled.with(cell, pencilled[cell].replace(walk.solution[cell], '')).join('.')
    expect(walkThrough({ givens: digits, marks: wrong }, CONTRACT).marksFault).toContain(
      'leave out the right digit',
    )
  })

  test('lists each move of a position once, the cheapest first', () => {
    const { steps } = movesAt(walk.steps[at].before, TIERS.ultimate.rules, CONTRACT)
    expect(steps[0].technique).toBe('X_WING')
    expect(new Set(steps.map(({ eliminated }) => String(eliminated))).size).toBe(steps.length)
    expect(steps.length).toBeGreaterThan(5)
  })
})
