import { expect, test } from 'vitest'
import { makeDigits, parseDigits } from '#games/sudoku/engine/grid'
import { applyAction, boardMarks } from '#games/sudoku/engine/play/actions'
import { startSession } from '#games/sudoku/engine/play/session'
import { onlySolution } from '#games/sudoku/engine/validity'
import { BUNDLED_MODEL as model } from '#games/sudoku/game'
import { hint, prove, strike } from '#games/sudoku/tasks'
import { PUZZLES } from './positions'

const solution = makeDigits(onlySolution(parseDigits(PUZZLES.novice)))
/** The solution without its first two digits, so that each is a full house in its column. */
const GIVENS = `00${solution.slice(2)}`
const [A, B] = [Number(solution[0]), Number(solution[1])]
const twin = solution.split('').findIndex((digit, cell) => cell % 9 === 0 && digit === String(B))
const TWIN = `r${twin / 9 + 1}c1`
const put = (cell, digit) => ({ cell, digit })
const note = (cell, digit) => ({ cell, digit, tool: 'pencil' })
const cross = (cell, digit) => ({ cell, digit, tool: 'strike' })

async function play(ruleset, actions, overrides = {}) {
  const rules = {
    solution,
    tierLabel: 'Novice',
    prove: async (steps, candidate) => prove({ model, tier: 'novice', givens: GIVENS, steps, candidate }),
    strike: async (steps, candidate) => strike({ model, tier: 'novice', givens: GIVENS, steps, candidate }),
    hint: async (digits) => hint({ model, tier: 'novice', digits }),
    ...overrides,
  }
  let state = { session: startSession(GIVENS, ruleset) }
  for (const action of actions) state = await applyAction(state.session, action, rules)
  return state
}

test.each([
  ['a digit', 'standard', [put(0, A)], `${A}0`, undefined],
  ['a wrong digit, unremarked', 'standard', [put(0, B)], `${B}0`, undefined],
  ['a digit on a given', 'standard', [put(2, A)], '00', undefined],
  ['0 erases, even in pencil', 'standard', [put(0, A), note(0, 0)], '00', undefined],
  ['taking back', 'standard', [put(0, A), 'take-back'], '00', undefined],
  ['the last digit', 'standard', [put(0, A), put(1, B)], `${A}${B}`, undefined],
  [
    'a full, wrong grid',
    'no-hint',
    [put(0, B), put(1, A)],
    `${B}${A}`,
    'The grid is full, but some digits repeat.',
  ],
  ['a clean check', 'standard', [put(0, A), 'check'], `${A}0`, 'Every digit so far is right.'],
  ['a failed check', 'standard', [put(0, B), 'check'], `${B}0`, '1 digit is wrong: r1c1.'],
  ['a hint after a mistake', 'standard', [put(0, B), 'hint'], `${B}0`, '1 digit is wrong: r1c1.'],
  ['a move after a check', 'standard', ['check', put(0, A)], `${A}0`, undefined],
  ['a proved digit', 'proof', [put(0, A)], `${A}0`, `Proved ${A} in r1c1: Full house.`],
  ['a digit that the cell sees', 'proof', [put(0, B)], '00', `Column 1 already has ${B} in ${TWIN}.`],
  ['striking what is no candidate', 'proof', [cross(0, B)], '00', `Column 1 already has ${B} in ${TWIN}.`],
  [
    'striking the right digit',
    'proof',
    [cross(0, A)],
    '00',
    'No one step that Novice allows removes it. If your step rests on other eliminations, strike those first.',
  ],
  ['a digit on a proved one', 'proof', [put(0, A), put(0, B)], `${A}0`, undefined],
  ['a pencil mark, which needs no proof', 'proof', [note(0, B)], '00', undefined],
])('%s', async (_, ruleset, actions, firstTwo, text) => {
  const { session, feedback } = await play(ruleset, actions)
  expect([session.sheet.digits, feedback?.text]).toEqual([firstTwo + solution.slice(2), text])
})

test.each([
  [
    'standard',
    ['check', 'hint', 'hint', 'fill'],
    { assists: { checks: 1, hints: 2, fills: 1 }, refusals: 0 },
  ],
  ['proof', [put(0, B), put(0, A)], { assists: { checks: 0, hints: 0, fills: 0 }, refusals: 1 }],
  ['proof', [cross(0, A), cross(0, B), 'take-back'], { refusals: 0, refusedStrikes: 1 }],
])('the record of a %s game', async (ruleset, actions, record) => {
  expect((await play(ruleset, actions)).session).toMatchObject(record)
})

test('a solved puzzle takes no more actions', async () => {
  expect(await play('standard', [put(0, A), put(1, B), 'take-back'])).toBeUndefined()
})

test('a hint says so when the solver is stuck', async () => {
  const { feedback } = await play('standard', ['hint'], { hint: async () => [] })
  expect(feedback).toEqual({ tone: 'info', text: 'No technique of the contract finds a digit here.' })
})

test('the board flags repeated digits, or the cells that the feedback names', async () => {
  expect(boardMarks(await play('standard', [put(0, B)]), 0).diagram.faults).toEqual(
    expect.arrayContaining([0, twin]),
  )
  expect(boardMarks(await play('standard', [put(0, B), 'check']), 0).diagram).toEqual({ faults: [0] })
})

const stepOf = (name, eliminated) => ({
  eliminated,
  before: { marks: `${name} candidates` },
  diagram: name,
  branches: [{ diagram: `${name} branch` }],
})

test.each([
  ['a lone single', [stepOf('single', [])], 0, undefined, { marks: 'own', diagram: 'single' }],
  ['an elimination', [stepOf('pair', [1])], 0, undefined, { marks: 'pair candidates', diagram: 'pair' }],
  ['a branch', [stepOf('chain', [1])], 0, 0, { marks: 'chain candidates', diagram: 'chain branch' }],
  [
    'the single that follows',
    [stepOf('pair', [1]), stepOf('single', [])],
    1,
    undefined,
    { marks: 'single candidates', diagram: 'single' },
  ],
])('the board shows a hint: %s', (_, steps, at, branch, shown) => {
  const session = { sheet: { digits: GIVENS, notes: 'own' } }
  expect(boardMarks({ session, feedback: { hint: steps } }, at, branch)).toEqual(shown)
})
