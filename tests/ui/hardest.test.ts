import { expect, test } from 'vitest'
import { hardestOf } from '#ui/features/playtests/results'

test.each([
  ['the top two', [10, 40, 30, 20], ['b', 'c']],
  ['one above a flat rest', [20, 90, 20, 20], ['b']],
  ['all that tie for second', [90, 50, 50, 10], ['a', 'b', 'c']],
  ['none where all are alike', [20, 20], []],
  ['none of one', [20], []],
])('the hardest levels are %s', (_, difficulties, names) => {
  const rows = difficulties.map((difficulty, at) => ({ name: 'abcd'[at], observation: { difficulty } }))
  const thin = { name: 'thin', observation: { difficulty: 100, thin: true } }
  expect(hardestOf([...rows, thin, { name: 'unplayed' }]).map(({ name }) => name)).toEqual(names)
})
