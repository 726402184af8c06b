import fc from 'fast-check'
import { expect, test } from 'vitest'
import { arrange } from '#core/arrange/arrange'
import { seededRandom } from '#core/random'
import { anyRules, movesOf, obeys, permutations, STANDARD } from './reference'

const ranksOf = (spelling) => spelling.split('').map((letter) => 'ENHX'.indexOf(letter))

const layouts = fc
  .record({
    rules: anyRules,
    drawn: fc.array(fc.tuple(fc.nat(59), fc.nat(4), fc.nat(3)), { maxLength: 7, size: 'max' }),
    chaptered: fc.nat(3),
    resetting: fc.boolean(),
  })
  .map(({ rules, drawn, chaptered, resetting }) => {
    const starts = [...drawn.keys()].filter((at) => at === 0 || (chaptered > 0 && drawn[at][2] === 1))
    return {
      rules,
      ranks: drawn.map(([n]) => (n > 53 ? -1 : n % (rules.top + 1))),
      pinned: drawn.map(([, n]) => n === 2),
      starts,
      resets: new Set(resetting ? starts : []),
    }
  })

const chapterIn =
  ({ starts }) =>
  (at) =>
    starts.findLastIndex((start) => start <= at)

function validOrders(layout, { smooth, across }, length = layout.ranks.length) {
  const { ranks, rules, resets, pinned } = layout
  const verdicts = new Map()
  return [...permutations(pinned.slice(0, length), across ? undefined : chapterIn(layout))].filter(
    (order) => {
      const word = order.map((from) => ranks[from])
      if (!verdicts.has(String(word))) verdicts.set(String(word), obeys(word, rules, smooth, [...resets]))
      return verdicts.get(String(word))
    },
  )
}

test('with any chapters, resets and pins, Arrange finds a valid order whenever one exists, in the fewest moves', () => {
  const seen = { found: 0, none: 0 }
  fc.assert(
    fc.property(layouts, fc.record({ smooth: fc.boolean(), across: fc.boolean() }), (layout, goal) => {
      const valid = validOrders(layout, goal)
      const { order, moved, fewest, stuck } = arrange(layout, goal)
      seen[valid.length > 0 ? 'found' : 'none']++
      expect([stuck.length === 0, fewest]).toEqual([valid.length > 0, valid.length > 0])
      if (valid.length === 0) return
      const moves = (one) => movesOf(one, layout.pinned, chapterIn(layout))
      const least = Math.min(...valid.map(moves))
      expect(valid.map(String)).toContain(String(order))
      expect([moved.length, moves(order)]).toEqual([least, least])
    }),
    { seed: 3, numRuns: 700 },
  )
  expect(Math.min(seen.found, seen.none)).toBeGreaterThan(100)
})

test('the first chapter that is left has no valid order after any of those before it, for the cause that is given', () => {
  const causes = { pins: 0, drop: 0, tier: 0 }
  fc.assert(
    fc.property(layouts, fc.boolean(), (layout, smooth) => {
      const { order, stuck } = arrange(layout, { smooth })
      expect(order.map(chapterIn(layout))).toEqual([...order.keys()].map(chapterIn(layout)))
      for (const { start, end } of stuck)
        expect(order.slice(start, end)).toEqual([...order.keys()].slice(start, end))
      if (stuck.length === 0) return
      const [{ start, end, cause }] = stuck
      const exists = (changes, length = end) =>
        validOrders({ ...layout, ...changes }, { smooth }, length).length > 0
      const resets = new Set([...layout.resets, start])
      const pinned = layout.pinned.map((pin, at) => pin && at < start)
      expect([exists({}, start), exists({})]).toEqual([true, false])
      expect(cause).toBe(exists({ resets }) ? 'drop' : exists({ resets, pinned }) ? 'pins' : 'tier')
      causes[cause]++
    }),
    { seed: 4, numRuns: 700 },
  )
  expect(Math.min(...Object.values(causes))).toBeGreaterThan(10)
})

test('of equally short ways, it takes one that leaves no warning', () => {
  expect(arrange({ ranks: ranksOf('ENHE'), pinned: [], rules: STANDARD }).order).toEqual([0, 3, 1, 2])
})

test.each([
  ['one chapter', 400, 400, false],
  ['10 worlds', 200, 20, false],
  ['3 worlds that slots may leave', 36, 12, true],
])('a long shuffled track with pins gets a valid order: %s', (_, length, size, across) => {
  const random = seededRandom(4)
  const sorted = Array.from({ length: size }, (__, at) => Math.floor((4 * at) / size))
  const isPinned = (at) => at % 37 === 5 || at === size - 1
  const starts = Array.from({ length: length / size }, (__, world) => world * size)
  const ranks = starts.flatMap(() => {
    const free = random.shuffled(sorted.filter((__, at) => !isPinned(at)))
    return sorted.map((rank, at) => (isPinned(at) ? rank : free.pop()))
  })
  const pinned = ranks.map((__, at) => isPinned(at % size))
  const { order } = arrange({ ranks, pinned, rules: STANDARD, starts, resets: new Set(starts) }, { across })
  expect(new Set(order).size).toBe(length)
  expect(
    obeys(
      order.map((from) => ranks[from]),
      STANDARD,
      false,
      starts,
    ),
  ).toBe(true)
  expect(pinned.every((pin, at) => !pin || order[at] === at)).toBe(true)
})
