import { expect, test } from 'vitest'
import { seededRandom } from '#core/random'
import { placeLabels } from '#ui/features/playtests/labels'

test('three neighbours with long names all get a label', () => {
  const marks = [300, 325, 350].map((x) => ({ x, text: 'The Blind Drop ×3.2' }))
  expect(placeLabels(marks, 0, 800)).toHaveLength(3)
})

test('no label leaves the chart, or touches another or its stem', () => {
  const random = seededRandom('labels')
  for (let round = 0; round < 200; round++) {
    const marks = Array.from({ length: random.int(1, 20) }, () => ({
      x: random.int(60, 780),
      text: 'n'.repeat(random.int(2, 30)),
    }))
    const placed = placeLabels(marks, 0, 800)
    expect(placed[0]).toMatchObject(marks[0])
    const faulty = placed.filter(
      (label) =>
        label.left < 0 ||
        label.right > 800 ||
        placed.some((other) => {
          if (other === label || other.row < label.row) return false
          const [from, to] = other.row === label.row ? [other.left, other.right] : [other.x, other.x]
          return from <= label.right && to >= label.left
        }),
    )
    expect(faulty).toEqual([])
  }
})
