import { expect, test } from 'vitest'
import { describeProblem } from '#core/result'
import {
  addParameter,
  newActivity,
  removeBand,
  removeParameter,
  renameParameter,
  setParameter,
  splitBand,
} from '#simulator/engine/activity-tables'
import { STANDARD } from '#simulator/engine/presets'
import { withSetting } from '#simulator/engine/settings'
import { edited } from './attempts'

const table = (...pairs) => pairs.map((value, at) => ({ from: at / 2, pairs: value }))

test.each([
  [[3, 4], ' 5 ', [3, 5]],
  [[3, 4], '1,5', [3, 1.5]],
  [[3, 4], '-.5', [3, -0.5]],
  [[3, 4], '1,000', ['3', '1,000']],
  [[3, 4], '007', ['3', '007']],
  [[3, 4], '12345678901234567890', ['3', '12345678901234567890']],
  [[0.0000001, 4], '5', [1e-7, 5]],
  [['3', 'many'], '8', [3, 8]],
  [['TRUE', '0'], 'false', [true, false]],
])('a column of %j with "%s" typed in its last cell', (before, text, after) => {
  expect(setParameter(table(...before), 1, 'pairs', text)).toEqual(table(...after))
})

test('bands are split and removed, and always start at 0', () => {
  expect(splitBand(table(3, 4), 0).map(({ from }) => from)).toEqual([0, 0.25, 0.5])
  expect(splitBand(table(3, 4), 1).at(-1)).toEqual({ from: 0.75, pairs: 4 })
  expect(splitBand(table(3, 4, 5), 2)).toBeUndefined()
  expect(removeBand(table(3, 4), 0)).toEqual(table(4))
})

test('parameters are added, renamed in place and removed', () => {
  const wide = addParameter(addParameter(table(3)))
  expect(Object.keys(renameParameter(wide, 'parameter', 'Zeit').value[0])).toEqual([
    'from',
    'pairs',
    'Zeit',
    'parameter2',
  ])
  expect(
    ['from', 'parameter', '2nd', ''].map((name) => renameParameter(wide, 'pairs', name).ok),
  ).not.toContain(true)
  expect(removeParameter(removeParameter(wide, 'parameter'), 'parameter2')).toEqual(table(3))
})

test('a new activity has a name of its own, and deleting the last leaves the rules as they were', () => {
  const rules = edited({ 'activities.own': [newActivity(STANDARD)] })
  expect(newActivity(rules).name).toBe('My activity 2')
  expect(edited({ 'activities.own': undefined }, rules)).toStrictEqual(STANDARD)
})

test.each([
  [{ name: 'numbers', bands: table(3) }, 'own[0].name: Another activity has this name'],
  [
    { name: 'A', bands: [...table(3), { from: 0.5 }] },
    'bands[1].pairs: Each band must have the same parameters',
  ],
  [{ name: 'A', bands: table(3, [4]) }, 'bands[1].pairs: Expected a number, true, false or text'],
  [{ name: 'A', bands: table(3, 4).reverse() }, 'bands[0].from: The first band must start at 0'],
])('the activity %j is refused', (activity, message) => {
  expect(describeProblem(withSetting(STANDARD, 'activities.own', [activity]).problems[0])).toContain(message)
})
