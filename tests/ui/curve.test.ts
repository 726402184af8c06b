import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { chaptersOf } from '#core/ramp/chapters'
import { median } from '#core/statistics/summary'
import { curveOf, scaleOf } from '#ui/components/curve/curve'
import { laneMarks, MARK_GAP } from '#ui/components/curve/lane'
import { chapterBands, fitName } from '#ui/components/curve/names'
import { pinMarks } from '#ui/components/curve/pins'
import { columnSize, columnsOf, slotNear, stretchesOf } from '#ui/components/curve/summary'
import { fitView, isInView, revealSlot, zoomView } from '#ui/components/curve/view'
import { toyRamp } from '../core/toy-game'

const WIDTH = 600
const EDGE = { top: 0, right: 0, bottom: 0, left: 0 }
const scaleFor = (length, view = { start: 0, span: length }) => scaleOf(length, view, WIDTH, 100, EDGE)
const viewsOf = (length) =>
  fc
    .record({ start: fc.integer({ min: -50, max: length }), span: fc.integer({ min: 1, max: 2 * length }) })
    .map(({ start, span }) => fitView({ start: start + 0.3, span: span + 0.4 }, length))
const check = (property) => void fc.assert(property, { seed: 1, numRuns: 50 })

describe('the view', () => {
  test.each([
    [{ start: 0, span: 200 }, 2, 100, { start: 50, span: 100 }],
    [{ start: 50, span: 100 }, 2, 50, { start: 50, span: 50 }],
    [{ start: 150, span: 50 }, 0.5, 160, { start: 100, span: 100 }],
    [{ start: 20, span: 8 }, 2, 27, { start: 20, span: 8 }],
    [{ start: 20, span: 150 }, 0.1, 30, { start: 0, span: 200 }],
  ])('%o, zoomed by %d around %d', (view, factor, anchor, expected) => {
    expect(zoomView(view, factor, anchor, 200)).toEqual(expected)
  })

  test('moves to a slot only if that is out of sight, and keeps its zoom', () => {
    check(
      fc.property(viewsOf(300), fc.nat(299), (view, slot) => {
        const after = revealSlot(view, slot, 300)
        expect([isInView(after, slot), after.span]).toEqual([true, view.span])
        expect(after === view).toBe(isInView(view, slot))
      }),
    )
  })
})

describe('a summary', () => {
  const valueAt = (slot) => (slot % 7 === 3 ? undefined : (slot * 37) % 101)

  test('gives the least, median and greatest of each column, for every slot in sight', () => {
    check(
      fc.property(viewsOf(3000), (view) => {
        const scale = scaleFor(3000, view)
        const size = columnSize(valueAt, scale)
        const columns = new Map(
          columnsOf(valueAt, scale, size).map((one) => [Math.floor(one.at / size), one]),
        )
        expect(columns.size).toBeLessThanOrEqual(WIDTH / 2 + 6)
        const [drawn, expected] = [[], []]
        for (let index = Math.floor(scale.first / size); index * size < scale.end; index++) {
          const slots = Array.from({ length: size }, (_, at) => Math.min(index * size, 3000 - size) + at)
          const values = slots.flatMap((slot) => valueAt(slot) ?? [])
          const column = columns.get(index)
          drawn.push(column && [column.min, column.median, column.max])
          expected.push(
            values.length ? [Math.min(...values), median(values), Math.max(...values)] : undefined,
          )
        }
        expect(drawn).toEqual(expected)
      }),
    )
  })

  test.each([
    [200, 20, 10, 1],
    [2000, 200, 10, 10],
    [2000, 20, 100, 20],
    [3000, 20, 150, 20],
    [2000, 4, 500, 12],
    [2000, 20, 1, 27],
  ])('of %i slots in teeth of %i and %i chapters has columns of %i', (length, tooth, chapters, size) => {
    const saw = (slot) => 20 + (60 * (slot % tooth)) / tooth
    expect(columnSize(saw, scaleFor(length), chapters)).toBe(size)
  })

  test.each([200, 5000])('lets the pointer pick a lone spike among %i slots', (length) => {
    const scale = scaleFor(length)
    expect(slotNear((slot) => (slot === 123 ? 90 : 20), scale, scale.x(123) + 4, scale.y(85))).toBe(123)
  })

  test('draws a selection of every other slot as one stretch', () => {
    expect(stretchesOf((slot) => slot % 2 === 0, scaleFor(5000), 2)).toHaveLength(1)
  })
})

test('marks never touch, and every error in sight lies under the mark of an error', () => {
  const curve = curveOf(toyRamp('NE'.repeat(500)))
  const finding = fc.record({ slot: fc.nat(999), severity: fc.constantFrom('error', 'warning') })
  check(
    fc.property(viewsOf(1000), fc.array(finding, { maxLength: 200, size: 'max' }), (view, findings) => {
      const scale = scaleFor(1000, view)
      const lane = laneMarks(curve, findings, scale).sort((a, b) => a.x - b.x)
      expect(lane.every(({ x }, at) => at === 0 || x - lane[at - 1].x >= MARK_GAP)).toBe(true)
      const errors = findings.filter(({ slot, severity }) => severity === 'error' && isInView(view, slot))
      for (const { slot } of errors)
        expect(lane.some(({ kind, x }) => kind === 'error' && Math.abs(x - scale.x(slot)) <= MARK_GAP)).toBe(
          true,
        )
    }),
  )
})

describe('pinned slots', () => {
  function pinsAt(length, isPinned) {
    const ramp = toyRamp('N'.repeat(length))
    const slots = ramp.track.slots.map((slot, at) => ({ ...slot, pinned: isPinned(at) }))
    return pinMarks(curveOf({ ...ramp, track: { ...ramp.track, slots } }), scaleFor(length))
  }

  test.each([20, 200, 2000])('each world’s boss is marked, among %i slots', (length) => {
    const { marks } = pinsAt(length, (at) => at % 20 === 19)
    expect(marks.map(({ slot }) => slot)).toEqual(
      Array.from({ length: length / 20 }, (_, at) => 20 * at + 19),
    )
  })

  test('have marks that do not overlap when every slot is pinned', () => {
    const { marks, radius } = pinsAt(2000, () => true)
    const gaps = marks.slice(1).map(({ x }, at) => x - marks[at].x)
    expect(marks.at(-1).x - marks[0].x).toBeGreaterThan(WIDTH - 3 * radius)
    expect(Math.min(...gaps)).toBeCloseTo(2 * radius, 0)
    expect(Math.max(...gaps)).toBeLessThan(2 * radius + 1)
  })
})

describe('chapters’ names', () => {
  test.each([
    ['Meadow', 60, 'Meadow'],
    ['Great Foundry', 60, 'Great F…'],
    ['The Foundry', 60, 'Foundry'],
    ['World 12', 30, '12'],
    ['Meadow', 10, ''],
  ])('%s in %i pixels is “%s”', (name, room, expected) => expect(fitName(name, room)).toBe(expected))

  test('lie apart and within the plot, whatever the chapters’ lengths', () => {
    const lengths = fc.array(fc.oneof(fc.integer({ min: 1, max: 5 }), fc.integer({ min: 1, max: 150 })), {
      minLength: 1,
      maxLength: 80,
      size: 'max',
    })
    check(
      fc.property(lengths, (each) => {
        const slots = each.flatMap((length, at) => Array.from({ length }, () => ({ chapter: `World ${at}` })))
        const names = chapterBands(chaptersOf(slots), scaleFor(slots.length)).flatMap(
          ({ name }) => name ?? [],
        )
        expect(names.length).toBeGreaterThan(0)
        expect(names.every(({ right }, at) => right <= (names[at + 1]?.left ?? WIDTH))).toBe(true)
      }),
    )
  })
})
