import fc from 'fast-check'
import { expect, test } from 'vitest'
import { arrange } from '#core/arrange/arrange'
import { fill } from '#core/arrange/fill'
import { seededRandom } from '#core/random'
import { naiveFaults } from './toy-game'

const STANDARD = { top: 3, maxDrop: 1, allowConsecutive: false, hardFirst: true }
const ranksOf = (spelling) => spelling.split('').map((letter) => 'ENHX'.indexOf(letter))

function obeys(ranks, rules, smooth) {
  const faults = naiveFaults(
    ranks.filter((rank) => rank >= 0),
    rules,
  )
  return faults.every((fault) => !smooth && /spike|reset/.test(fault))
}

function* permutations(pinned, start = []) {
  if (start.length === pinned.length) return yield start
  for (const from of pinned.keys()) {
    const fits = pinned[start.length] ? from === start.length : !pinned[from] && !start.includes(from)
    if (fits) yield* permutations(pinned, [...start, from])
  }
}

/** All but the longest rising run of slots that stay between the same two pins. */
function movesOf(order, pinned) {
  const stretch = (at) => pinned.slice(0, at).filter(Boolean).length
  const runs = []
  order.forEach((from, to) => {
    const before = runs.filter((_, earlier) => order[earlier] < from)
    runs.push(stretch(from) === stretch(to) ? 1 + Math.max(0, ...before) : -Infinity)
  })
  return order.length - Math.max(0, ...runs)
}

test('Arrange finds a valid order whenever one exists, in the fewest moves', () => {
  const rules = fc.oneof(
    fc.constant(STANDARD),
    fc.record({
      top: fc.integer({ min: 1, max: 5 }),
      maxDrop: fc.nat(2),
      allowConsecutive: fc.boolean(),
      hardFirst: fc.boolean(),
    }),
  )
  const slots = fc.array(fc.tuple(fc.nat(59), fc.nat(4)), { maxLength: 7, size: 'max' })
  const verdicts = { found: 0, none: 0 }
  fc.assert(
    fc.property(rules, slots, fc.boolean(), (limits, drawn, smooth) => {
      const ranks = drawn.map(([n]) => (n > 53 ? -1 : n % (limits.top + 1)))
      const pinned = drawn.map(([, n]) => n === 2)
      const valid = (order) =>
        obeys(
          order.map((from) => ranks[from]),
          limits,
          smooth,
        )
      const fewest = Math.min(
        ...[...permutations(pinned)].filter(valid).map((order) => movesOf(order, pinned)),
      )
      const result = arrange({ ranks, pinned, rules: limits }, smooth)
      verdicts[result.verdict]++
      expect(result.verdict).toBe(fewest === Infinity ? 'none' : 'found')
      if (fewest === Infinity) return
      expect(result.order.toSorted()).toEqual([...ranks.keys()])
      expect(valid(result.order)).toBe(true)
      expect(pinned.every((pin, at) => !pin || result.order[at] === at)).toBe(true)
      expect([result.fewest, result.moved.length, movesOf(result.order, pinned)]).toEqual([
        true,
        fewest,
        fewest,
      ])
    }),
    { seed: 3, numRuns: 700 },
  )
  expect(Math.min(verdicts.found, verdicts.none)).toBeGreaterThan(50)
})

test('it says whether the pins are why no order exists', () => {
  expect(arrange({ ranks: ranksOf('ENX'), pinned: [], rules: STANDARD })).toEqual({
    verdict: 'none',
    pinsAtFault: false,
  })
  expect(arrange({ ranks: ranksOf('XH'), pinned: [true], rules: STANDARD })).toEqual({
    verdict: 'none',
    pinsAtFault: true,
  })
})

test('of equally short ways, it takes one that leaves no warning', () => {
  expect(arrange({ ranks: ranksOf('ENHE'), pinned: [], rules: STANDARD }).order).toEqual([0, 3, 1, 2])
})

test('a long shuffled track with pins gets a valid order', () => {
  const sorted = Array.from({ length: 400 }, (_, at) => Math.floor(at / 100))
  const pinned = sorted.map((_, at) => at % 37 === 5)
  const free = seededRandom(4).shuffled(sorted.filter((_, at) => !pinned[at]))
  const ranks = sorted.map((rank, at) => (pinned[at] ? rank : free.pop()))
  const { order } = arrange({ ranks, pinned, rules: STANDARD })
  expect(new Set(order).size).toBe(400)
  expect(
    obeys(
      order.map((from) => ranks[from]),
      STANDARD,
    ),
  ).toBe(true)
  expect(pinned.every((pin, at) => !pin || order[at] === at)).toBe(true)
})

const library = Array.from({ length: 40 }, (_, n) => ({
  itemId: `${n * 2.5}`,
  rank: Math.floor(n / 10),
  score: n * 2.5,
}))

function filled(request) {
  const base = {
    ranks: [],
    scores: [],
    pinned: [],
    vacancies: [],
    candidates: library,
    rules: STANDARD,
    shape: 'steady',
    ...request,
  }
  const placements = fill(base)
  const scores = placements.map(({ from, itemId }) => (itemId ? Number(itemId) : base.scores[from]))
  return {
    placements,
    scores,
    spelling: scores.map((score) => 'ENHX'[Math.floor(score / 25)] ?? '_').join(''),
  }
}

test('a steady fill climbs evenly, and a saw-tooth rests within each tier', () => {
  const { scores, spelling } = filled({ length: 12 })
  expect(spelling).toBe('EEENNNHHHXXX')
  expect(scores).toEqual(scores.toSorted((a, b) => a - b))
  expect(filled({ length: 12, shape: 'saw-tooth' }).spelling).toBe('EENENHNHXXHX')
})

test('a fill meets targets, keeps pins, and stops when the library runs out', () => {
  const planned = filled({
    ranks: [2, -1],
    scores: [60],
    pinned: [true],
    vacancies: [undefined, 3],
    length: 2,
  })
  expect([planned.spelling, planned.placements[1].from]).toEqual(['HX', 1])
  expect(filled({ length: 9, candidates: library.slice(9, 11).concat(library.slice(35)) }).spelling).toBe(
    'EN',
  )
})

test('any fill is valid, and uses an item at most once', () => {
  fc.assert(
    fc.property(
      fc.subarray(library),
      fc.nat(30),
      fc.constantFrom('steady', 'saw-tooth'),
      (candidates, length, shape) => {
        const { scores, spelling } = filled({ candidates, length, shape })
        expect(obeys(ranksOf(spelling), STANDARD)).toBe(true)
        expect(new Set(scores).size).toBe(scores.length)
        expect(scores.length).toBeLessThanOrEqual(length)
      },
    ),
    { seed: 5, numRuns: 150 },
  )
})
