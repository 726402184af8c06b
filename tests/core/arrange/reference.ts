import fc from 'fast-check'
import { naiveFaults, toyRamp, toyRubric } from '../toy-game'

export const STANDARD = { top: 3, maxDrop: 1, allowConsecutive: false, hardFirst: true }
export const RESETTING = toyRubric({ ramp: { resetAtChapters: true } })

export const anyRules = fc.oneof(
  fc.constant(STANDARD),
  fc.record({
    top: fc.integer({ min: 1, max: 5 }),
    maxDrop: fc.nat(2),
    allowConsecutive: fc.boolean(),
    hardFirst: fc.boolean(),
  }),
)

/** Between resets, each run is judged by itself. Only spikes and the need for a hard slot look further back. */
export function obeys(ranks, rules, smooth = false, resets = []) {
  const faultsIn = (run) =>
    naiveFaults(
      run.filter((rank) => rank >= 0),
      rules,
    )
  const bounds = [0, ...resets, ranks.length]
  const looksBack = (fault) => /spike|expert/.test(fault)
  const faults = [
    ...faultsIn(ranks).filter(looksBack),
    ...bounds
      .slice(1)
      .flatMap((end, at) => faultsIn(ranks.slice(bounds[at], end)).filter((one) => !looksBack(one))),
  ]
  return faults.every((fault) => !smooth && /spike|reset/.test(fault))
}

/** Every order in which pinned slots stay, and each other slot keeps to its `zone`. */
export function* permutations(pinned, zone, start = []) {
  const to = start.length
  if (to === pinned.length) return yield start
  for (const from of pinned.keys()) {
    const fits = pinned[to]
      ? from === to
      : !pinned[from] && !start.includes(from) && zone?.(from) === zone?.(to)
    if (fits) yield* permutations(pinned, zone, [...start, from])
  }
}

/** All but the longest rising run of slots that stay in their chapter, between the same two pins. */
export function movesOf(order, pinned, chapterOf) {
  const stretch = (at) => pinned.slice(0, at).filter(Boolean).length + 100 * chapterOf(at)
  const runs = []
  order.forEach((from, to) => {
    const before = runs.filter((_, earlier) => order[earlier] < from)
    runs.push(stretch(from) === stretch(to) ? 1 + Math.max(0, ...before) : -Infinity)
  })
  return order.length - Math.max(0, ...runs)
}

/** A `toyRamp` in which a bar starts a chapter, named A, B and so on, and a star pins the slot before it. */
export function campaign(spelling, { slots = {}, ...options } = {}) {
  const fields = spelling.split('|').flatMap((part, chapter) =>
    (part.match(/[^*]\*?/g) ?? []).map((mark) => ({
      ...(spelling.includes('|') && { chapter: 'ABCDEFGH'[chapter] }),
      ...(mark.endsWith('*') && { pinned: true }),
    })),
  )
  return toyRamp(spelling.replace(/[|*]/g, ''), {
    ...options,
    slots: fields.map((own, at) => ({ ...own, ...slots[at] })),
  })
}

/** The other way round. */
export function spell({ track: { slots }, ranks }) {
  const bar = (at) => (at > 0 && slots[at].chapter !== slots[at - 1].chapter ? '|' : '')
  return slots.map(({ pinned }, at) => `${bar(at)}${'ENHX'[ranks[at]] ?? '_'}${pinned ? '*' : ''}`).join('')
}
