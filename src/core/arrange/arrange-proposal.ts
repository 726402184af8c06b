import { chapterTitle, hasChapters, inChapter } from '../ramp/chapters'
import { slotName, type Ramp } from '../ramp/ramp'
import { count, listNames } from '../text'
import type { Arrangement, Goal, Layout, Stuck } from './arrange'
import { heldSentence, sparingUnlocks, type Attempt } from './held-slots'
import { outcomeOf, remainder, type Proposal } from './proposal'

export interface ArrangeOptions extends Pick<Goal, 'smooth' | 'across'> {
  /** Orders by these figures, one for each slot, in place of moving as little as it can. A slot with none stays. */
  sort?: {
    by: 'score' | 'observed difficulty'
    values: readonly (number | undefined)[]
    withinPolicy: boolean
  }
}

export type ArrangeSearch = (request: { layout: Layout; goal: Goal }) => Arrangement | Promise<Arrangement>

type Arranged = Attempt & Arrangement & { departures: number }

export async function proposeArrangement(
  ramp: Ramp,
  options: ArrangeOptions,
  search: ArrangeSearch,
): Promise<Proposal> {
  const found = await sparingUnlocks((held) => attempt(ramp, options, held, search))
  const early = options.sort?.withinPolicy === false ? [] : describeEarlyTops(ramp, options)
  const summary = [
    ...(options.sort
      ? sortSummary(found, options.sort, options.across)
      : movesSummary(found, early.length > 0)),
    ...crossings(found),
    ...heldSentence(found),
    ...remainder(found),
  ]
  const obstacles = [...early, ...found.stuck.map((stuck) => describeStuck(ramp, stuck, options))]
  return { ...found, summary: summary.join(' '), obstacles }
}

async function attempt(
  ramp: Ramp,
  { smooth, across, sort }: ArrangeOptions,
  held: ReadonlySet<number>,
  search: ArrangeSearch,
): Promise<Arranged> {
  const {
    track: { slots },
    ranks,
    rules,
    resets,
    chapters,
  } = ramp
  const pinned = slots.map(
    (slot, at) => slot.pinned === true || held.has(at) || (!!sort && sort.values[at] === undefined),
  )
  const near = sort && sortedOrder(sort.values, pinned, across ? [{ start: 0, end: slots.length }] : chapters)
  const starts = chapters.map(({ start }) => start)
  const layout = { ranks, rules, resets, pinned, starts, excusedUntil: leadUpFrom(ramp, across) }
  const found =
    near && !sort.withinPolicy
      ? { order: near, moved: [], fewest: false, stuck: [] }
      : await search({ layout, goal: { smooth, across, near } })
  const { order, stuck } = found
  const moved = new Set(found.moved)
  const isLeft = (at: number) => stuck.some(({ start, end }) => at >= start && at < end)
  const changes = order.flatMap((from, to) => ((near ? from !== to : moved.has(from)) ? [{ from, to }] : []))
  const placed = order.map((from, to) => inChapter(slots[from]!, slots[to]!.chapter))
  return {
    ...found,
    ...outcomeOf(ramp, placed, changes),
    held,
    unsolved: new Set([...chapters.keys()].filter((at) => isLeft(chapters[at]!.start))),
    departures: near?.filter((from, to) => from !== order[to] && !isLeft(to)).length ?? 0,
  }
}

/** The first position that a slot of the tier below the top can take. A boss before it is no reason to leave its chapter unmended. */
function leadUpFrom({ ranks, rules, chapters }: Ramp, across = false): number {
  if (!rules.hardFirst) return 0
  const first = ranks.indexOf(rules.top - 1)
  if (first < 0) return ranks.length
  return across ? 0 : chapters.find(({ end }) => first < end)!.start
}

function describeEarlyTops(ramp: Ramp, { across }: ArrangeOptions): string[] {
  const { ranks, rules, rubric } = ramp
  const until = leadUpFrom(ramp, across)
  const names = ranks.slice(0, until).flatMap((rank, at) => (rank === rules.top ? slotName(ramp, at) : []))
  if (names.length === 0) return []
  const [top, hard] = [rubric.ladder.at(-1)?.label, rubric.ladder.at(-2)?.label]
  const lack =
    until < ranks.length
      ? `there is no ${hard} slot in the same chapter or an earlier one`
      : `the track has no ${hard} slot`
  return [
    `${listNames(names)} ${names.length === 1 ? 'is' : 'are'} ${top}, and ${lack}. Add one, or turn off “Lead up to the top tier” in the policy.`,
  ]
}

/** For each position, a present one. Equal values keep their order. */
function sortedOrder(
  values: readonly (number | undefined)[],
  pinned: readonly boolean[],
  spans: readonly { start: number; end: number }[],
): number[] {
  const positions = [...pinned.keys()]
  return spans.flatMap(({ start, end }) => {
    const span = positions.slice(start, end)
    const free = span
      .filter((at) => !pinned[at])
      .sort((a, b) => values[a]! - values[b]!)
      .reverse()
    return span.map((at) => (pinned[at] ? at : free.pop()!))
  })
}

function movesSummary(
  { changes, stuck, fewest, isValid, held, before }: Arranged,
  hasEarlyTops: boolean,
): string[] {
  const moving = `Moving ${count(changes.length, 'slot')}`
  if (stuck.length > 0) {
    const others = before.chapters.length - stuck.length === 1 ? 'chapter' : 'chapters'
    return [changes.length > 0 ? `${moving} puts the other ${others} in order.` : 'Nothing moves.']
  }
  if (hasEarlyTops) return [changes.length > 0 ? `${moving} mends all that an order can.` : 'Nothing moves.']
  if (changes.length === 0)
    return [`This order ${isValid ? 'is already valid' : 'keeps the ramp policy'}, so nothing needs to move.`]
  const result = `${moving} gives ${isValid ? 'a valid order' : 'an order that keeps the ramp policy'}.`
  if (held.size > 0) return [result]
  return [result, fewest ? 'No order takes fewer moves.' : 'The search ran out, so fewer moves may do.']
}

function sortSummary(
  { changes, departures, stuck, before, held }: Arranged,
  { by, values }: NonNullable<ArrangeOptions['sort']>,
  across = false,
): string[] {
  const order = `by ${by}, easiest first${hasChapters(before.chapters) && !across ? ', within each chapter' : ''}`
  const lacking = values.filter((value) => value === undefined).length
  const pinned = before.track.slots.filter((slot, at) => slot.pinned && values[at] !== undefined).length
  const isSorted = departures + stuck.length + held.size === 0
  const stay = (n: number, which: string) =>
    n > 0 && `${count(n, 'slot')} ${which} ${n === 1 ? 'stays' : 'stay'} in place.`
  return [
    changes.length > 0
      ? `Ordering ${order}, moves ${count(changes.length, 'slot')}.`
      : isSorted
        ? `The slots are already in order ${order}.`
        : 'Nothing moves.',
    departures > 0 && `To keep the ramp policy, ${count(departures, 'slot')} depart from the order by ${by}.`,
    stay(pinned, 'with a pin'),
    stay(lacking, `with no ${by === 'score' ? by : 'observation'}`),
  ].filter((sentence) => sentence !== false)
}

function crossings({ order, before: { track } }: Arranged): string[] {
  const crossing = order.filter((from, to) => track.slots[from]!.chapter !== track.slots[to]!.chapter).length
  return crossing > 0 ? [`${count(crossing, 'slot changes', 'slots change')} chapter.`] : []
}

function describeStuck(ramp: Ramp, { start, end, cause }: Stuck, { sort }: ArrangeOptions): string {
  const { chapters, ranks, rubric, track } = ramp
  const chapter = hasChapters(chapters)
    ? chapters.find((one) => one.start === start && one.end === end)
    : undefined
  const lead = chapter ? `“${chapterTitle(chapter)}” is left as it is. ` : ''
  switch (cause) {
    case 'undecided':
      return `${lead}The search ran out before it found an order or ruled one out. Unpin some slots, and try again.`
    case 'drop':
      return `${lead}No order of it can follow the drop from “${chapterTitle(chapters[chapters.indexOf(chapter!) - 1]!)}”. To allow that drop, let the policy reset at each chapter.`
    case 'pins': {
      const slots = track.slots.slice(start, end)
      const hasUnknown =
        sort && slots.some(({ pinned }, at) => !pinned && sort.values[start + at] === undefined)
      const kinds = [
        ...(slots.some(({ pinned }) => pinned) ? ['the pinned slots'] : []),
        ...(hasUnknown ? [`the slots with no ${sort.by}`] : []),
      ]
      const way = hasUnknown ? 'Arrange by fewest moves first.' : 'Unpin some, and try again.'
      return `${lead}No valid order exists with ${kinds.join(' and ')} where they are. ${way}`
    }
    case 'tier': {
      const held = new Set(ranks.slice(start, end))
      const gap = rubric.ladder.findLast((_, rank) => !held.has(rank) && held.has(rank + 1))
      return `${lead}No valid order exists: ${chapter ? 'it' : 'the track'} has no ${gap?.label} slot to climb through. Add one, or use Fill.`
    }
  }
}
