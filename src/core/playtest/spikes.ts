import { mean } from '../statistics/summary'

/** A spike takes this many times the attempts, or the time, of the levels around it. */
export const SPIKE_RATIO = 1.75
/** It stands this far above each side alone, which a lasting step does not. */
const SIDE_RATIO = 1.5
/** And this far above where a climb was heading anyway. */
const TREND_RATIO = 1.25
/** No climb is expected to go on more steeply than this in one level. */
const STEEPEST_TREND = 2.5
const SIDE_LEVELS = 4
/** More in a row are a hard stretch. So are more than two at either end, where nothing shows that it passes. */
const LONGEST_RUN = 3
const LONGEST_END_RUN = 2
/** In 95% intervals. It is above 1 since every level gets its chance to stand out by luck. */
const NOISE_REACH = 1.25
/** A thin sample whose interval spans more than this factor says nothing of its surroundings. */
const VAGUE = 4

/** Wins for an attempt, or levels for a second, with its 95% interval. Unlike their inverse, 0 is a number. */
export interface Ease {
  ease: number
  low: number
  high: number
  thin: boolean
}

/** For each spike, how many times harder it is than its surroundings. Levels without data are passed over. */
export function spikesAmong(sequence: readonly (Ease | undefined)[]): (number | undefined)[] {
  const levels = sequence.flatMap((level, at) =>
    level && !(level.thin && level.high > VAGUE * level.low) ? { ...level, at } : [],
  )
  const ratios = sequence.map((): number | undefined => undefined)
  for (let length = 1; length <= LONGEST_RUN; length++) {
    for (let from = 0; from + length <= levels.length; from++) {
      const run = levels.slice(from, from + length)
      const before = levels.slice(Math.max(0, from - SIDE_LEVELS), from).reverse()
      const after = levels.slice(from + length, from + length + SIDE_LEVELS)
      const sides = [before, after].filter((side) => side.length > 0)
      if (!standsApart(run, sides)) continue
      for (const level of run) ratios[level.at] ??= ratioOver(level, sides, length === 1)
    }
  }
  return ratios
}

/** A level that is meant to be hard is a spike only if it is much harder even than that, and not by luck. */
export function exceedsTarget({ ease, high }: Pick<Ease, 'ease' | 'high'>, target: number): boolean {
  return target >= SIDE_RATIO * ease && target > high
}

/** The levels on one side of a run, nearest first. */
type Side = readonly Ease[]

function standsApart(run: readonly Ease[], sides: readonly Side[]): boolean {
  const [approach] = sides
  if (!approach) return false
  if (sides.length === 1 && (run.length > LONGEST_END_RUN || approach.length <= run.length)) return false
  const easiest = Math.max(...run.map(({ ease }) => ease))
  const isAbove = (ease: number, ratio: number) => ease > 0 && ease >= ratio * easiest
  return (
    sides.every((side) => isAbove(side[0]!.ease, SIDE_RATIO)) && isAbove(continued(approach), TREND_RATIO)
  )
}

function ratioOver(level: Ease, sides: readonly Side[], isAlone: boolean): number | undefined {
  const typical = sides.map(typicalOf)
  const ratio = 1 / mean(typical.map((ease) => 1 / ease)) / level.ease
  // In a rugged stretch, a level may tower over both neighbours and yet be no harder than some further on.
  const towers = isAlone && sides.every((side) => side[0]!.ease >= SPIKE_RATIO * level.ease)
  const isSpike =
    !level.thin &&
    ratio >= SPIKE_RATIO &&
    (towers || typical.every((ease) => ease >= SIDE_RATIO * level.ease)) &&
    level.high < continued(sides[0]!) &&
    sides.every((side) => isBeyondNoise(level, side))
  return isSpike ? ratio : undefined
}

/** The easier of the middle two, so that another spike or two on this side hide nothing. */
function typicalOf(side: Side): number {
  return side.map(({ ease }) => ease).sort((a, b) => a - b)[side.length >> 1]!
}

/** The ease of the next level, if this side goes on getting harder as in its last two steps. */
function continued(side: Side): number {
  const { ease } = side[0]!
  const falls = side.slice(1, 3).map((further, at) => further.ease - side[at]!.ease)
  return falls.length === 0 ? ease : Math.max(ease / STEEPEST_TREND, ease - Math.max(0, Math.min(...falls)))
}

function isBeyondNoise(level: Ease, side: Side): boolean {
  const sideReach = Math.hypot(...side.map(({ ease, low }) => ease - low)) / side.length
  const gap = mean(side.map(({ ease }) => ease)) - level.ease
  return gap > NOISE_REACH * Math.hypot(level.high - level.ease, sideReach)
}
