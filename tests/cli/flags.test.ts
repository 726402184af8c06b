import { expect, test } from 'vitest'
import { studio } from './run'

const simulate = (...flags) =>
  studio(['adaptive', 'simulate', '--children', '3', '--levels', '5', '--json', ...flags])

test('a choice may be spelt in any letter case, with a hyphen, an underscore or a space', () => {
  expect(simulate('--controller', 'As written', '--scenario', 'FAST_LEARNER').json()).toMatchObject({
    controller: 'as-written',
    scenarios: [{ scenario: 'fast-learner' }],
  })
})

test('an unknown choice is a wrong call that lists the choices', () => {
  const { status, stdout, stderr } = simulate('--controller', 'lucky')
  expect([status, stdout]).toEqual([2, ''])
  expect(stderr).toContain('Choose standard, as-written, staircase, elo, fixed or oracle.')
})

test('a refusal cannot drive the terminal', () => {
  const { status, stderr } = studio(['playtest', '\u001b[2Jabsent.csv'])
  expect([status, stderr]).toEqual([2, 'error:  [2Jabsent.csv: There is no such file or folder.\n'])
})
