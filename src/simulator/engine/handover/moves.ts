// The attempts that test cases are made of, drawn from the numbers of a rule set.
import { decide } from '#adaptive/decide'
import { newProfile, SECOND, type Profile } from '#adaptive/profile'
import { usesSignals, type Attempt, type RuleSet } from '#adaptive/rules'
import type { Random } from '#core/random'

const FIRST_START = Date.UTC(2025, 0, 6, 9)
/** How far from a threshold in seconds its other side is tested. */
export const MILLISECOND = 0.001
/** Enough for steps of a hundredth, once in a hundred levels, to cross the whole scale. */
const LONGEST_CLIMB = 10_200

/** An attempt whose start follows from those before it, so that any of them can be taken away. */
export interface Move extends Omit<Attempt, 'startedAt'> {
  /** Seconds since the last attempt, or as long as it takes to end just on, or just before, the rate limit. */
  gap: number | 'on-time' | 'early'
}

export const PLAIN_MOVE: Move = { gap: 8, quit: false, longPauses: 0, mistakes: 0, duration: 20 }

export function nudged(value: number, by: number): number {
  return Number((value + by).toFixed(9))
}

export function attemptOf(rules: RuleSet, profile: Profile, move: Move): Attempt {
  const { duration, mistakes, longPauses, quit } = move
  return { startedAt: startOf(rules, profile, move), duration, mistakes, longPauses, quit }
}

/** In whole milliseconds, which any port can hold. */
function startOf(rules: RuleSet, profile: Profile, { gap, duration }: Move): number {
  if (profile.attempts === 0) return FIRST_START
  const after = (micros: number, seconds: number) => Math.ceil((micros + Math.round(seconds * SECOND)) / 1000)
  if (typeof gap === 'number') return after(profile.endedMicros, gap)
  const due =
    usesSignals(rules) && profile.method === 'signals'
      ? after(profile.adjustedMicros, rules.rateLimit.seconds - duration) - Number(gap === 'early')
      : 0
  return Math.max(due, after(profile.endedMicros, 0))
}

/** A new child's attempts, each with the profile that it leaves. */
export function* playMoves(rules: RuleSet, moves: readonly Move[]) {
  let profile = newProfile(rules)
  for (const move of moves) {
    const attempt = attemptOf(rules, profile, move)
    profile = decide(rules, profile, attempt).profile
    yield { attempt, profile }
  }
}

/** The numbers at which the rules' answer changes. */
function thresholdsOf(rules: RuleSet) {
  if (rules.method === 'staircase') {
    const { withinSeconds, mistakesUpTo } = rules.staircase
    return { seconds: [withinSeconds], mistakes: [mistakesUpTo], lengths: [], pace: 8 }
  }
  if (rules.method === 'elo') {
    const { deadline, mistakesUpTo, attemptsAfterBreak, earlyAttempts, breakHours } = rules.elo
    const lengths = [attemptsAfterBreak, Math.min(100, Math.ceil(earlyAttempts))]
    return { seconds: [deadline], mistakes: [mistakesUpTo], lengths, pace: 8, away: breakHours * 3600 }
  }
  const { time, mistakes, streak, skip, grace, rateLimit } = rules
  const away = grace.breakHours * 3600
  // At this gap a window's time is up when it is full, unless that would take a long break.
  const pace = Math.min(
    Math.ceil(rateLimit.seconds / Math.max(1, rateLimit.levels - 1)),
    Math.floor(away) - 1,
  )
  const period = Math.max(rateLimit.levels, Math.ceil(rateLimit.seconds / Math.max(1, pace)))
  return {
    seconds: [time.fastUnder, time.monitorOver, time.slowOver, skip.under],
    mistakes: [mistakes.fewUpTo, mistakes.manyFrom - 1, streak.mistakesUpTo, skip.mistakesUpTo],
    lengths: [period, rateLimit.levels, streak.length, skip.length, grace.attempts],
    pace,
    away,
  }
}

export interface MoveSource {
  /** The quickest ways found to the highest and to the lowest difficulty, each with some moves against the bound. */
  climbs: Move[][]
  /** A first window that fills in no time, and ends on either side of the rate limit. */
  rushes: Move[][]
  /** One move, repeated for about as long as one of the rules counts. */
  run: (random: Random) => Move[]
}

export function movesFor(rules: RuleSet): MoveSource {
  const { seconds, mistakes, lengths, pace, away } = thresholdsOf(rules)
  const longest = Math.ceil(Math.max(...seconds)) + 10
  const sides = seconds.flatMap((edge) => [nudged(edge, -MILLISECOND), edge, nudged(edge, MILLISECOND)])
  const durations = [0, 1, ...sides.filter((duration) => duration >= 0)]
  const counts = mistakes.flatMap((edge) => [edge, edge + 1])
  const repeats = [1, 2, ...lengths.flatMap((length) => [length - 1, length, length + 1])]
  const mostRepeats = Math.max(4, ...repeats)

  function run(random: Random): Move[] {
    const move: Move = {
      gap: random.pick([0, PLAIN_MOVE.gap, pace, pace]),
      quit: random.chance(0.2),
      longPauses: random.chance(0.75) ? 0 : random.int(1, random.pick([1, 3, 2 * mostRepeats])),
      mistakes: random.chance(0.4) ? 0 : random.pick(counts),
      duration: random.chance(rules.method === 'elo' ? 0.1 : 0.8)
        ? random.pick(durations)
        : random.int(1, longest),
    }
    const length = random.chance(0.6) ? random.pick(repeats) : random.int(1, mostRepeats)
    const moves = Array<Move>(Math.max(1, length)).fill(move)
    if (random.chance(0.4)) moves[moves.length - 1] = { ...move, gap: random.pick(['on-time', 'early']) }
    if (away && random.chance(0.2)) moves[0] = { ...move, gap: away - random.pick([0, 0, MILLISECOND]) }
    return moves
  }

  const clean = { ...PLAIN_MOVE, gap: pace }
  const poor = { ...clean, mistakes: Math.max(...counts), longPauses: 3, duration: longest }
  const extremes = [
    ...[1, 0].map((duration) => ({ ...clean, duration })),
    ...[false, true].map((quit) => ({ ...poor, quit })),
    { ...poor, duration: 1 },
    { ...poor, longPauses: 100 },
  ].map((move) => climbOf(rules, move, 3 * mostRepeats))
  const climbs = [1, -1].map(
    (sign) => extremes.reduce((best, next) => (sign * (next.reached - best.reached) > 0 ? next : best)).moves,
  )
  const levels = usesSignals(rules) ? rules.rateLimit.levels : 1
  const rushes = [clean, poor].flatMap((move) =>
    (['on-time', 'early'] as const).map((gap) => [
      ...Array<Move>(levels - 1).fill({ ...move, duration: 0, gap: 0 }),
      { ...move, duration: 0, gap },
    ]),
  )
  return { climbs, rushes, run }
}

/** The same source, but with many attempts like this one. */
export function favouring(source: MoveSource, { duration, mistakes, quit }: Move): MoveSource {
  function run(random: Random): Move[] {
    const moves = source.run(random)
    return random.chance(0.4) ? moves.map((move) => ({ ...move, duration, mistakes, quit })) : moves
  }
  return { ...source, run }
}

/** Repeats a move for as long as it changes the difficulty, and then `more` times. */
function climbOf(rules: RuleSet, move: Move, more: number) {
  let [length, played, reached] = [0, 0, newProfile(rules).difficulty]
  for (const { profile } of playMoves(rules, Array<Move>(LONGEST_CLIMB).fill(move))) {
    played++
    if (profile.difficulty !== reached) [length, reached] = [played, profile.difficulty]
    // Elo with a low gain takes many attempts to move a hundredth.
    else if (played > length + more + 500) break
  }
  return { reached, moves: Array<Move>(length + more).fill(move) }
}
