import { expect, test } from 'vitest'
import { applyEdit } from '#project/edit'
import { removeItems } from '#project/edits/items'
import { overlap, placeCard } from '#ui/shell/tour/placement'
import { tourSteps } from '#ui/shell/tour/steps'
import { gameFolder } from '../project/gameFolder'
import { open } from '../project/openAndSave'

const unmeasured = () => undefined
const without = (project, keys) => applyEdit(project, (draft) => removeItems(draft, keys)).project

test('the tour shows what is left of an edited sample', () => {
  const project = open(gameFolder())
  const [first, ...others] = project.items.keys()
  const opening = (edited, ratings = unmeasured) => tourSteps(edited, ratings)[0]?.href
  expect(opening(project)).toBe('/items/levels/hall')
  expect(opening(without(project, [first]))).not.toBe(opening(without(project, others)))
  expect(opening(project, ({ id }) => (id === 'hall' ? { verdict: 'invalid' } : undefined))).toBe(
    '/items/levels/generated%2Fbend',
  )
  const emptied = without(project, [first, ...others])
  expect(tourSteps(emptied, unmeasured).map(({ id }) => id)).toEqual(['library', 'players'])
})

test('each step brings in one term', () => {
  for (const { text } of tourSteps(open(gameFolder()), unmeasured)) expect(text.split('*')).toHaveLength(3)
})

test.each([
  ['right', { x: 100, y: 100, width: 400, height: 400 }],
  ['left', { x: 500, y: 100, width: 480, height: 400 }],
  ['bottom', { x: 0, y: 0, width: 1000, height: 300 }],
  ['top', { x: 0, y: 400, width: 1000, height: 300 }],
])('the card lies on the %s where there is room, and off its target', (side, target) => {
  const [card, view] = [
    { width: 280, height: 200 },
    { width: 1000, height: 700 },
  ]
  const place = placeCard(card, view, target)
  expect(place.side).toBe(side)
  expect(overlap({ ...card, ...place }, target)).toBeUndefined()
  expect(overlap({ ...card, ...place }, { x: 0, y: 0, ...view })).toMatchObject(card)
})
