import { expect, test } from 'vitest'
import { unrounded } from '#ui/features/item/unrounded'

test.each([
  [91.44, '91.4'],
  [91.46, '91.46'],
  [91.4996, '91.4996'],
  [91.5, '91.5'],
  [24.499999999999996, '24.5'],
  [19.97, '20.0'],
  [-0.75, '−0.8'],
])('a sum of %d points is shown as %s', (total, text) => expect(unrounded(total)).toBe(text))
