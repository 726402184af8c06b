import fc from 'fast-check'
import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { parseJsonWith } from '#core/parse-json'
import { unwrap } from '#core/result'
import { contractOf } from '#games/sudoku/engine/contract'
import { FINDERS } from '#games/sudoku/engine/finders/finders'
import { candidateAt, CELLS, parseDigits } from '#games/sudoku/engine/grid'
import { applyMove } from '#games/sudoku/engine/move'
import { justifyPlacement, justifyStrike } from '#games/sudoku/engine/play/justify'
import { boardAfter, verifyTrace } from '#games/sudoku/engine/play/proof'
import { runSchema } from '#games/sudoku/engine/play/run'
import { startSession } from '#games/sudoku/engine/play/session'
import { makeStep, parseStep, proofTraceSchema } from '#games/sudoku/engine/play/trace'
import { solve } from '#games/sudoku/engine/solver'
import { BUNDLED_MODEL } from '#games/sudoku/game'
import { followLog, playerOf, traceOf } from './player'
import { CONTRACT, NO_CAPS, PUZZLES, randomPuzzles, SAMPLE_ITEMS, TIERS } from './positions'

const logOf = (givens) => solve(parseDigits(givens), CONTRACT).log
const placementsOf = (givens) => logOf(givens).flatMap(({ placed }) => placed)
const SKILLED = ['NAKED_PAIR', 'HIDDEN_PAIR', 'POINTING_PAIR_TRIPLE', 'CLAIMING_BOX_LINE']

/** The solver's steps before its first of this technique, and that step. */
function upTo(givens, technique) {
  const log = logOf(givens)
  const at = log.findIndex((move) => move.technique === technique)
  return { steps: log.slice(0, at).map(makeStep), move: log[at] }
}

/** The reference: every position within `most` Skilled steps. Gives the fewest that make each candidate a single. */
function fewestSteps(start, most) {
  const fewest = new Map()
  const movesOf = (board, techniques) => techniques.flatMap((id) => FINDERS[id](board, NO_CAPS, Infinity))
  let boards = [start]
  for (let made = 0; made <= most; made++) {
    const reached = new Map()
    for (const board of boards) {
      for (const { placed } of movesOf(board, ['NAKED_SINGLE', 'HIDDEN_SINGLE']))
        if (!fewest.has(placed[0])) fewest.set(placed[0], made)
      for (const move of made < most ? movesOf(board, SKILLED) : []) {
        const next = board.clone()
        applyMove(next, move)
        reached.set(next.options.subarray(0, 81).join(), next)
      }
    }
    boards = reached.values()
  }
  return fewest
}

describe('a placement', () => {
  test('is accepted exactly when three Skilled steps or fewer make it a single', () => {
    const met = new Set()
    for (const givens of randomPuzzles('placements', 8)) {
      const steps = logOf(givens).map(makeStep)
      const board = boardAfter(givens, steps.slice(0, 10))
      const fewest = fewestSteps(board, 4)
      for (const candidate of new Set([...fewest.keys(), ...board.candidates().slice(0, 8)])) {
        const needed = fewest.get(candidate)
        const proof = justifyPlacement(board, candidate, TIERS.ultimate, CONTRACT)
        expect(proof?.length).toBe(needed <= 3 ? needed + 1 : undefined)
        expect(justifyPlacement(board, candidate, TIERS.novice, CONTRACT)?.length).toBe(
          needed === 0 ? 1 : undefined,
        )
        met.add(needed)
      }
    }
    expect(met).toEqual(new Set([0, 1, 2, 3, 4, undefined]))
  })

  test.each(Object.keys(PUZZLES))(
    'of the %s solution in reading order is refused at the first cell that does not follow',
    async (tier) => {
      const givens = PUZZLES[tier]
      const solution = boardAfter(givens, logOf(givens).map(makeStep)).digits
      const player = playerOf(startSession(givens, 'proof'), tier)
      for (const cell of CELLS.filter((each) => givens[each] === '0')) {
        const { sheet } = player.session
        const needed = fewestSteps(boardAfter(givens, sheet.steps), tier === 'novice' ? 0 : 3).get(
          candidateAt(cell, solution[cell]),
        )
        const feedback = await player.act({ cell, digit: solution[cell] })
        if (needed !== undefined) continue
        expect(player.session).toMatchObject({ sheet, refusals: 1 })
        expect(feedback).toMatchObject({ title: expect.stringContaining('does not follow'), faults: [cell] })
        break
      }
      expect(player.session.refusals).toBe(1)
    },
  )

  test('takes its Skilled techniques from the contract', () => {
    const { steps, move } = upTo(PUZZLES.skilled, 'NAKED_PAIR')
    const board = boardAfter(PUZZLES.skilled, steps)
    const next = placementsOf(PUZZLES.skilled).find((candidate) => board.has(candidate))
    expect(justifyPlacement(board, next, TIERS.expert, CONTRACT)[0]).toMatchObject({
      technique: move.technique,
    })

    const config = structuredClone(BUNDLED_MODEL.contract)
    config.tiers[2].adds.push(...config.tiers[1].adds.splice(0))
    const edited = contractOf(config)
    expect(justifyPlacement(board, next, edited.tiers[3], edited)).toBeUndefined()
  })
})

describe('a strike', () => {
  const givens = PUZZLES.expert
  const { steps, move } = upTo(givens, 'X_WING')

  test('needs a technique of the tier, and the strikes of one pattern make one step', () => {
    expect(justifyStrike(givens, steps, move.eliminated[0], TIERS.advanced)).toBeUndefined()
    const struck = move.eliminated.reduceRight(
      (trace, each) => justifyStrike(givens, trace, each, TIERS.expert),
      steps,
    )
    expect(struck).toEqual([...steps, makeStep(move)])
  })

  test('can finish a pattern that its first strike spoiled', () => {
    const bug = '290805013571324689083109200368412000715936824020758361142697538030501072057203106'
    const trace = justifyStrike(bug, ['BUG_PLUS_ONE r8c1-8'], candidateAt(63, 6), TIERS.ultimate)
    expect(trace).toEqual(['BUG_PLUS_ONE r8c1-6 r8c1-8'])
  })

  test('is refused for a true candidate, and for a false one that takes more than a step', () => {
    const board = boardAfter(givens, steps)
    const removed = TIERS.expert.rules.flatMap(({ find, caps }) =>
      find(board, caps, Infinity).flatMap(({ eliminated }) => eliminated),
    )
    const accepted = board.candidates().filter((each) => justifyStrike(givens, steps, each, TIERS.expert))
    expect(new Set(accepted)).toEqual(new Set(removed))
    expect(accepted.filter((each) => placementsOf(givens).includes(each))).toEqual([])
  })

  test('may be of a candidate that a single rules out', () => {
    expect(justifyStrike(givens, [], candidateAt(4, 3), TIERS.novice)).toEqual(['NAKED_SINGLE r1c5-3'])
  })
})

test('a player who follows the solver’s log finishes every rated puzzle, with a trace that holds', async () => {
  const tiers = new Set()
  for (const givens of [
    ...Object.values(PUZZLES),
    ...SAMPLE_ITEMS.map(({ content }) => content.givens),
    ...randomPuzzles('follow', 30),
  ]) {
    const { tier, session } = await followLog(givens)
    expect(session, givens).toMatchObject({ refusals: 0, refusedStrikes: 0 })
    expect(verifyTrace(proofTraceSchema.parse(traceOf(session, tier)), BUNDLED_MODEL), givens).toMatchObject({
      valid: true,
      complete: true,
    })
    tiers.add(tier)
  }
  expect(tiers).toEqual(new Set(Object.keys(TIERS)))
})

describe('a trace', async () => {
  const trace = traceOf((await followLog(PUZZLES.expert)).session, 'expert')
  const hard = trace.steps.findIndex((step) => step.startsWith('X_WING'))

  test.each([
    [0, 'The trace has no steps, so it proves nothing.'],
    [1, 'The trace is unfinished: no step is wrong, but after 1 step, 55 cells are still empty.'],
    [-1, expect.stringContaining('1 cell is still empty')],
  ])('does not hold when it is cut at %i', (end, message) => {
    expect(verifyTrace({ ...trace, steps: trace.steps.slice(0, end) }, BUNDLED_MODEL)).toEqual({
      valid: false,
      complete: false,
      message,
    })
  })

  test.each([
    [{ steps: trace.steps.toSpliced(hard, 1) }, 'does not follow'],
    [{ steps: trace.steps.toReversed() }, 'Step 1,'],
    [
      { steps: trace.steps.with(hard, trace.steps[hard].replace('X_WING', 'NAKED_PAIR')) },
      `Step ${hard + 1},`,
    ],
    [{ steps: [trace.steps[0], trace.steps[0]] }, 'Step 2,'],
    [{ steps: ['NAKED_SINGLE r1c5-3', 'NAKED_SINGLE r1c5-3'] }, 'Step 2,'],
    [{ tier: 'novice' }, 'which Novice does not allow'],
    [{ tier: 'ultimate' }, 'The trace claims Ultimate, but the puzzle is Expert.'],
    [{ tier: 'constructor' }, 'has no tier'],
    [{ givens: '0'.repeat(81) }, 'many solutions'],
  ])('is refused when it was tampered with (%#)', (change, message) => {
    expect(verifyTrace({ ...trace, ...change }, BUNDLED_MODEL)).toMatchObject({
      valid: false,
      message: expect.stringContaining(message),
    })
  })

  test.each([{ version: 1 }, { contractVersion: '0.9' }])('may name a higher tier with %j', (change) => {
    expect(verifyTrace({ ...trace, tier: 'ultimate', ...change }, BUNDLED_MODEL).valid).toBe(true)
  })

  test('is refused at a damaged step, unless that is still true', () => {
    const truths = placementsOf(trace.givens)
    function isTrue(step) {
      const { placed, eliminated } = parseStep(step)
      return (
        placed.every((each) => truths.includes(each)) && !eliminated.some((each) => truths.includes(each))
      )
    }
    fc.assert(
      fc.property(
        fc.nat(12),
        fc.nat(25),
        fc.constantFrom('', '0', '1', '9', '=', '-', ' r1c1=1', 'toString'),
        (at, place, put) => {
          const step = trace.steps[at].slice(0, place) + put + trace.steps[at].slice(place + 1)
          const read = parseJsonWith(
            proofTraceSchema,
            JSON.stringify({ ...trace, steps: trace.steps.with(at, step) }),
          )
          if (!read.ok) {
            expect(read.problems[0].place).toBe(`steps[${at}]`)
            return
          }
          const { valid, failedStep } = verifyTrace(read.value, BUNDLED_MODEL)
          if (step === trace.steps[at]) expect(valid).toBe(true)
          // Damage can give another true step. A later one may then fail, but never an earlier one.
          else if (isTrue(step)) expect(failedStep ?? at).toBeGreaterThanOrEqual(at)
          else expect({ valid, failedStep }).toEqual({ valid: false, failedStep: at })
        },
      ),
      { seed: 9, numRuns: 200 },
    )
  })

  test.each([
    ['sudoku-run.json', true],
    ['sudoku-run-2.json', false],
  ])('stored in %s still holds', (file, isEarlier) => {
    const run = unwrap(parseJsonWith(runSchema, readFileSync(`tests/frozen/${file}`, 'utf8')))
    const { valid, message } = verifyTrace(run.trace, BUNDLED_MODEL)
    expect([valid, message.includes('under the earlier rule')]).toEqual([true, isEarlier])
  })
})
