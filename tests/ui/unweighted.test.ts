import { expect, test } from 'vitest'
import { scoringOf } from '#core/metric-model'
import { unweightedNote } from '#ui/components/unweighted'

test.each([
  [[1, 1, 1], undefined],
  [[1, 0, 0], 'Scored by “A” alone.'],
  [[1, 0, 1], 'The score leaves out “B”.'],
])('the radar under the weights %j is noted as %s', (weights, note) => {
  const metrics = weights.map((weight, at) => ({ id: `m${at}`, label: 'ABC'[at], weight, min: 0, max: 1 }))
  expect(unweightedNote(scoringOf({ metrics, tiers: [] }))).toBe(note)
})
