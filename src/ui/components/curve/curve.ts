import type { Ramp } from '#core/ramp/ramp'
import { MAX_SCORE } from '#core/scoring'

/** A line over the curve, from 0 to 100, with a value for each slot. */
export interface CurveSeries {
  id: string
  label: string
  values: readonly (number | undefined)[]
  /** An interval around each value. */
  low?: readonly (number | undefined)[]
  high?: readonly (number | undefined)[]
  /** The value rests on few players. */
  thin?: readonly boolean[]
}

export const PLOT = { left: 46, right: 78, top: 18, bottom: 34 }

export interface Scale {
  /** The width of one slot. */
  step: number
  x: (slot: number) => number
  y: (score: number) => number
  slotAt: (x: number) => number
}

export function scaleOf(slots: number, width: number, height: number): Scale {
  const step = Math.max(1, width - PLOT.left - PLOT.right) / Math.max(1, slots)
  const round = (value: number) => Math.round(value * 10) / 10
  return {
    step,
    x: (slot) => round(PLOT.left + (slot + 0.5) * step),
    y: (score) => round(PLOT.top + (1 - score / MAX_SCORE) * (height - PLOT.top - PLOT.bottom)),
    slotAt: (x) => Math.max(0, Math.min(slots - 1, Math.floor((x - PLOT.left) / step))),
  }
}

/** The scores of each tier, by rank. Where the engine decides the tier, those that the track's items span. */
export function bandsOf({ rubric, standings }: Ramp): ({ min: number; max: number } | undefined)[] {
  return rubric.ladder.map(({ id }) => {
    const bound = rubric.scoring.tierBounds?.find(({ tier }) => tier === id)
    if (bound) return { min: bound.min, max: Math.min(MAX_SCORE, bound.max + 1) }
    const scores = standings.flatMap((one) => (one?.measuredTier === id ? (one.rating?.score ?? []) : []))
    if (scores.length === 0) return undefined
    return { min: Math.max(0, Math.min(...scores) - 3), max: Math.min(MAX_SCORE, Math.max(...scores) + 3) }
  })
}

const NAME_HEIGHT = 14

/** Where each band's name goes: at its middle, or just above the name below it where bands overlap. */
export function nameHeights(bands: ReturnType<typeof bandsOf>, { y }: Scale): (number | undefined)[] {
  let below = Infinity
  return bands.map((band) => band && (below = Math.min(y((band.min + band.max) / 2), below - NAME_HEIGHT)))
}

/** All the marks of one kind make one path, so that a thousand slots cost a dozen elements. */
export function marks<T>(
  list: readonly T[],
  mark: (entry: T, slot: number) => string | false | undefined,
): string {
  return list.map((entry, slot) => mark(entry, slot) || '').join('')
}

export function linePath(values: CurveSeries['values'], { x, y }: Scale): string {
  return marks(values, (value, slot) => value !== undefined && `L${x(slot)} ${y(value)}`).replace('L', 'M')
}

/** Dots are lines of no length, drawn with round caps. */
export function dotsPath(
  values: CurveSeries['values'],
  { x, y }: Scale,
  shown: (slot: number) => boolean = () => true,
): string {
  return marks(values, (value, slot) => value !== undefined && shown(slot) && `M${x(slot)} ${y(value)}h0`)
}
