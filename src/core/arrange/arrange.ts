import { NO_TIER, OPENING, resetPace, type Course, type Pace } from '../ramp/pace'
import { orderFor, type Order } from './moves'
import { nearestWord, NODE_BUDGET } from './nearest-word'
import { endingIn, follow, orderByTier, paceKey, puzzleOf, RESET, type Puzzle, type Stretch } from './puzzle'
import { routesThrough, type Arrival } from './routes'
import { DEAD_END_BUDGET, validWord } from './valid-word'

export interface Layout extends Course {
  pinned: readonly boolean[]
  /** The positions at which chapters start. */
  starts?: readonly number[]
  /** Before this position the top tier needs no lead-up, since no order could give it one. */
  excusedUntil?: number
}

export interface Goal {
  /** No spike or reset either. An order without them is preferred anyway where it takes no more moves. */
  smooth?: boolean
  /** Slots may change chapters. */
  across?: boolean
  /** An order to stay near in place of the present one. It must itself keep to the pins and chapters. */
  near?: readonly number[]
}

/** Slots that have no valid order, and are left as they are. */
export interface Stuck {
  start: number
  end: number
  /** `drop` is the one from the chapter before, which a reset would allow. `tier` is a gap in the climb. */
  cause: 'pins' | 'drop' | 'tier' | 'undecided'
}

export interface Arrangement extends Order {
  /** Every chapter is valid, and it is proved that no such order takes fewer moves. */
  fewest: boolean
  stuck: Stuck[]
}

/** Slots that are ordered together: a chapter, or the whole track with a pinned mark between its chapters. */
interface Section extends Stretch {
  start: number
  end: number
  /** For each rank, the present position of its slot; nothing for a mark. */
  sources: (number | undefined)[]
}

/** The cheapest way found through the sections so far, for one pace at their end. */
interface Trail extends Arrival {
  /** Of the last section. It has no word if it is left as it is. */
  step?: { before: Trail; puzzle: Puzzle; word?: number[]; fewest: boolean }
}

/**
 * A valid order that leaves pinned slots where they are, and moves as few others as it can. Chapters are taken in
 * turn, and every pace with which one can end is carried into the next, so an order is found whenever one exists.
 */
export function arrange(layout: Layout, goal: Goal = {}): Arrangement {
  const bounds = [...new Set([0, ...(layout.starts ?? []), layout.ranks.length])]
  const chapters = bounds.slice(1).map((end, at) => [bounds[at]!, end] as const)
  if (!goal.across || chapters.length < 2) return arrangeSections(layout, goal, chapters)
  const whole = arrangeSections(layout, goal, [[0, layout.ranks.length]])
  if (whole.fewest || goal.near) return whole
  // One long search runs out sooner than several short ones.
  const apart = arrangeSections(layout, goal, chapters)
  const isBetter =
    apart.stuck.length === 0 && (whole.stuck.length > 0 || apart.moved.length <= whole.moved.length)
  return isBetter ? { ...apart, fewest: false } : whole
}

function arrangeSections(
  layout: Layout,
  { smooth = false, near }: Goal,
  spans: readonly (readonly [number, number])[],
): Arrangement {
  const sections = spans.map(([start, end]) => sectionOf(layout, smooth, start, end, near))
  const entering = (pace: Pace, at: number) => (layout.resets?.has(at) ? resetPace(pace) : pace)
  const exitKey = (pace: Pace, { end }: Section) =>
    end === layout.ranks.length ? 'end' : paceKey(entering(pace, end), smooth)
  const shareOf = ({ start, end }: Section) => (end - start) / layout.ranks.length
  const stuck: Stuck[] = []
  let trails: Trail[] = [{ pace: OPENING, moves: 0 }]
  let [presentPace, fewest, complete] = [OPENING, true, true]

  for (const section of sections) {
    const { start, end } = section
    const present = near ? sectionOf(layout, smooth, start, end) : section
    const asItIs = follow(presentPace, present)
    const routes = routesThrough(section, trails, (pace) => exitKey(pace, section), shareOf(section))
    const { puzzle, byExit } = routes
    let onward = [...byExit.values()].map(({ start: state, word, moves }): Trail => {
      const last = word.reduce((at, letter) => puzzle.next[at]![letter]!, state)
      const step = { before: trails[state]!, puzzle, word, fewest: routes.fewest }
      return { pace: puzzle.paces[last]!, moves, step }
    })
    complete &&= routes.complete
    if (onward.length === 0) {
      stuck.push({ start, end, cause: causeOf(section, trails, complete, shareOf(section)) })
      onward = leftAsItIs(present, trails, new Set(asItIs.faults), puzzle)
    }
    const seen = new Set<string>()
    trails = onward
      .sort((a, b) => a.moves - b.moves)
      .filter(({ pace }) => !seen.has(exitKey(pace, section)) && seen.add(exitKey(pace, section)))
      .map((trail) => ({ ...trail, pace: entering(trail.pace, end) }))
    // What follows a section that is left no longer depends on what came before it.
    complete ||= byExit.size === 0
    fewest &&= routes.fewest && byExit.size > 0
    presentPace = entering(asItIs.pace, end)
  }

  const steps = []
  for (let { step } = trails[0]!; step; step = step.before.step) steps.unshift(step)
  const found: Arrangement = { order: [], moved: [], fewest, stuck }
  let pace = OPENING
  steps.forEach(({ puzzle, word, fewest: isProved }, at) => {
    const section = sections[at]!
    const { start, end, sources } = word ? section : sectionOf(layout, smooth, section.start, section.end)
    const rough = orderFor(puzzle, word ?? puzzle.word)
    const gentle =
      isProved && smoother(section, pace, rough, (ending) => exitKey(ending, section), shareOf(section))
    const best = gentle ? orderFor(puzzle, gentle) : rough
    const spelled = best.order.map((from) => puzzle.word[from]!)
    for (const from of near ? orderByTier(puzzle, spelled) : best.order)
      if (sources[from] !== undefined) found.order.push(sources[from])
    for (const from of best.moved) found.moved.push(sources[from]!)
    pace = entering(follow(pace, sectionOf(layout, smooth, start, end, found.order)).pace, end)
  })
  return found
}

/** A word with no spike or reset that ends as this order does and takes no more moves, if the order has one. */
function smoother(
  section: Section,
  pace: Pace,
  { order, moved }: Order,
  exitOf: (pace: Pace) => string,
  share: number,
): number[] | undefined {
  const smooth = { ...section, smooth: true }
  const rough = follow(pace, { ...smooth, ranks: order.map((from) => section.ranks[from]!) })
  if (moved.length === 0 || rough.faults.length === 0) return undefined
  // An earlier peak can make a reset unavoidable, and that is no reason to put up with a spike.
  for (const entry of pace.peak > pace.last ? [pace, { ...pace, peak: pace.last }] : [pace]) {
    const puzzle = endingIn(puzzleOf(smooth, [entry]), (ending) => exitOf(ending) === exitOf(rough.pace))
    const found = nearestWord(puzzle, moved.length + 1, NODE_BUDGET * share)
    if (typeof found !== 'string') return found.word
  }
  return undefined
}

function sectionOf(
  { ranks, pinned, rules, resets, starts = [], excusedUntil = 0 }: Layout,
  smooth: boolean,
  start: number,
  end: number,
  order?: readonly number[],
): Section {
  const seams = new Set(starts.filter((at) => at > start && at < end))
  const cells = ranks.slice(start, end).flatMap((_, offset) => {
    const at = start + offset
    const source: number | undefined = order?.[at] ?? at
    const cell = { source, rank: ranks[source]!, pinned: pinned[at] === true }
    const mark = { source: undefined, rank: resets?.has(at) ? RESET : NO_TIER, pinned: true }
    return seams.has(at) ? [mark, cell] : [cell]
  })
  return {
    start,
    end,
    rules: end <= excusedUntil ? { ...rules, hardFirst: false } : rules,
    smooth,
    ranks: cells.map(({ rank }) => rank),
    pinned: cells.map((cell) => cell.pinned),
    sources: cells.map(({ source }) => source),
  }
}

/** Carries on those trails that give the section the fewest faults which it does not have now. */
function leftAsItIs(
  section: Section,
  trails: Trail[],
  present: ReadonlySet<string>,
  puzzle: Puzzle,
): Trail[] {
  const passes = trails.map((before) => {
    const { pace, faults } = follow(before.pace, section)
    const trail = { pace, moves: before.moves, step: { before, puzzle, fewest: false } }
    return { trail, added: faults.filter((fault) => !present.has(fault)).length }
  })
  const least = Math.min(...passes.map(({ added }) => added))
  return passes.filter(({ added }) => added === least).map(({ trail }) => trail)
}

/** The first thing that, taken away, lets an order be found. Without `isProved`, one may exist as things are. */
function causeOf(section: Section, trails: Trail[], isProved: boolean, share: number): Stuck['cause'] {
  const afresh = trails.map(({ pace }) => resetPace(pace))
  const search = (pinned: readonly boolean[]) =>
    validWord(puzzleOf({ ...section, pinned }, afresh), { budget: DEAD_END_BUDGET * share })
  if (search(section.sources.map((source) => source === undefined)) === 'none') return 'tier'
  const withPins = search(section.pinned)
  if (withPins === 'none') return 'pins'
  return isProved && withPins !== 'undecided' ? 'drop' : 'undecided'
}
