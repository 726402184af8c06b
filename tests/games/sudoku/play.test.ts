import fc from 'fast-check'
import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { catalogue } from '#app/catalogue'
import { parseJsonWith } from '#core/parse-json'
import { unwrap } from '#core/result'
import { candidateAt, parseDigits } from '#games/sudoku/engine/grid'
import { hintFor } from '#games/sudoku/engine/play/hint'
import { boardAfter, justify, verifyTrace } from '#games/sudoku/engine/play/proof'
import { runSchema } from '#games/sudoku/engine/play/run'
import {
  assisted,
  clashesIn,
  enter,
  erase,
  fillNotes,
  runOf,
  sessionSchema,
  startSession,
  takeBack,
  toggleNote,
} from '#games/sudoku/engine/play/session'
import { makeStep, parseStep, proofTraceSchema } from '#games/sudoku/engine/play/trace'
import { solve } from '#games/sudoku/engine/solver'
import { BUNDLED_MODEL } from '#games/sudoku/game'
import { bestTimes, recordRun } from '#games/sudoku/project/edits'
import { applyEdit } from '#project/edit'
import { emptyProject } from '#project/project'
import { CONTRACT, PUZZLES, TIERS } from './positions'

const placementsOf = (givens) => solve(parseDigits(givens), CONTRACT).log.flatMap(({ placed }) => placed)
const proofOf = ({ givens, sheet }, candidate, tier) =>
  (justify(boardAfter(givens, sheet.steps), candidate, TIERS[tier]) ?? []).map(makeStep)
const finish = (tier, seconds = 60) => ({
  name: 'Test',
  tier,
  seconds,
  contractVersion: '1.0',
  finishedAt: '2026-01-01T00:00:00Z',
})

function provedThrough(tier) {
  let session = startSession(PUZZLES[tier], 'proof')
  for (const candidate of placementsOf(PUZZLES[tier]))
    session = enter(session, candidate, proofOf(session, candidate, tier))
  return runOf(session, finish(tier))
}

describe('proof mode', () => {
  test.each(Object.keys(PUZZLES))('lets a %s puzzle be proved to the end, and verifies the trace', (tier) => {
    const { trace, refusals } = provedThrough(tier)
    expect(refusals).toBe(0)
    expect(verifyTrace(proofTraceSchema.parse(trace), BUNDLED_MODEL)).toMatchObject({
      valid: true,
      complete: true,
    })
  })

  test('refuses a wrong digit, and a right one that is only a guess', () => {
    const start = startSession(PUZZLES.novice, 'proof')
    const truths = placementsOf(PUZZLES.novice)
    const justified = boardAfter(PUZZLES.novice, [])
      .candidates()
      .filter((candidate) => proofOf(start, candidate, 'novice').length > 0)
    expect(truths).toEqual(expect.arrayContaining(justified))
    const guess = truths.find((truth) => !justified.includes(truth))
    expect(enter(start, guess, proofOf(start, guess, 'novice'))).toMatchObject({
      refusals: 1,
      sheet: start.sheet,
    })
  })

  test('allows only the techniques of the tier', () => {
    const { log } = solve(parseDigits(PUZZLES.skilled), CONTRACT)
    const stall = log.findIndex(({ placed }) => placed.length === 0)
    const session = { givens: PUZZLES.skilled, sheet: { steps: log.slice(0, stall).map(makeStep) } }
    const [next] = log.slice(stall).flatMap(({ placed }) => placed)
    expect(proofOf(session, next, 'novice')).toEqual([])
    expect(proofOf(session, next, 'skilled')).toEqual([
      expect.stringMatching(/^NAKED_PAIR/),
      expect.stringMatching(/_SINGLE/),
    ])
  })

  const { trace } = provedThrough('expert')
  const hard = trace.steps.findIndex((step) => step.startsWith('X_WING'))

  test.each([
    [{ steps: trace.steps.toSpliced(hard, 1) }, 'does not follow'],
    [{ steps: trace.steps.toReversed() }, 'Step 1,'],
    [
      { steps: trace.steps.with(hard, trace.steps[hard].replace('X_WING', 'NAKED_PAIR')) },
      `Step ${hard + 1},`,
    ],
    [{ steps: [trace.steps[0], trace.steps[0]] }, 'Step 2,'],
    [{ tier: 'novice' }, 'which Novice does not allow'],
    [{ tier: 'constructor' }, 'has no tier'],
    [{ givens: '0'.repeat(81) }, 'many solutions'],
  ])('refuses a trace that was tampered with (%#)', (change, message) => {
    expect(verifyTrace({ ...trace, ...change }, BUNDLED_MODEL)).toMatchObject({
      valid: false,
      message: expect.stringContaining(message),
    })
  })

  test('refuses a damaged step where it stands, unless it is still true', () => {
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
            JSON.stringify({ ...trace, steps: trace.steps.slice(0, 13).with(at, step) }),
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

  test('still verifies a run of the first release', () => {
    const run = unwrap(parseJsonWith(runSchema, readFileSync('tests/frozen/sudoku-run.json', 'utf8')))
    expect(verifyTrace(run.trace, BUNDLED_MODEL).complete).toBe(true)
  })
})

describe('a game', () => {
  const givens = PUZZLES.expert
  const start = startSession(givens, 'standard')

  test('keeps its givens, and rubs out the pencil marks that a digit sees', () => {
    expect(enter(start, candidateAt(givens.search(/[1-9]/), 1))).toBe(start)
    const played = enter(toggleNote(toggleNote(start, 1, 8), 1, 4), candidateAt(0, 8))
    expect(played.sheet.notes[1]).toBe(0b1000)
    expect(clashesIn(played.sheet.digits)).toEqual([0, 11])
    expect(erase(played, 0).sheet.digits).toBe(givens)
  })

  test('takes back a move, but never an assist', () => {
    const undone = takeBack(fillNotes(assisted(start, 'hints')))
    expect(undone).toMatchObject({ sheet: start.sheet, assists: { hints: 1, fills: 1 } })
  })

  test('that the first release saved can go on', () => {
    const session = sessionSchema.parse(
      JSON.parse(readFileSync('tests/frozen/sudoku-game.json', 'utf8')).session,
    )
    const next = placementsOf(givens)[1]
    expect(enter(session, next, proofOf(session, next, 'expert')).sheet.steps).toHaveLength(2)
  })

  test('hints at the next placement', () => {
    expect(hintFor(givens, TIERS.expert, CONTRACT).at(-1).placed).toEqual(placementsOf(givens).slice(0, 1))
  })

  test('goes on the board of its ruleset and tier, which keeps the best ten', () => {
    const { project } = applyEdit(emptyProject(catalogue, 'Times'), (draft) => {
      for (let seconds = 12; seconds > 0; seconds--) recordRun(draft, runOf(start, finish('expert', seconds)))
      recordRun(draft, runOf({ ...start, ruleset: 'no-hint' }, finish('expert', 99)))
    })
    const times = (ruleset, tier) => bestTimes(project, { ruleset, tier }).map(({ value }) => value.seconds)
    expect(times('standard', 'expert')).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10])
    expect(times('no-hint', 'expert')).toEqual([99])
    expect(times('standard', 'novice')).toEqual([])
  })
})
