import { cooldownsOf } from '#core/ramp/pace'
import type { Ramp } from '#core/ramp/ramp'
import { MAX_SCORE } from '#core/scoring'
import type { Interval } from '#core/statistics/intervals'
import type { View } from './view'

/** A function and not a list, so that a line which is hidden or out of sight costs nothing. */
export type ValueAt = (slot: number) => number | undefined

/** A line over the curve, from 0 to 100. */
export interface CurveSeries {
  id: string
  label: string
  valueAt: ValueAt
  intervalAt?: (slot: number) => Interval | undefined
  /** The value rests on few players. */
  isThin?: (slot: number) => boolean
}

export type ColouredSeries = CurveSeries & { color: string }

export type Edge = Record<'top' | 'right' | 'bottom' | 'left', number>

export interface Scale {
  width: number
  height: number
  /** The room around the plot. */
  edge: Edge
  /** The width of one slot. */
  step: number
  /** The slots from `first` up to but not including `end` are in sight, wholly or in part. */
  first: number
  end: number
  /** Of the track. */
  length: number
  /** Of a slot's middle. */
  x: (slot: number) => number
  y: (score: number) => number
  /** In slots, and not rounded. */
  placeAt: (x: number) => number
  slotAt: (x: number) => number
  scoreAt: (y: number) => number
}

export function scaleOf(
  length: number,
  { start, span }: View,
  width: number,
  height: number,
  edge: Edge,
): Scale {
  const step = Math.max(1, width - edge.left - edge.right) / span
  const tall = height - edge.top - edge.bottom
  const round = (value: number) => Math.round(value * 10) / 10
  const [first, end] = [Math.floor(start), Math.min(length, Math.ceil(start + span))]
  const placeAt = (x: number) => start + (x - edge.left) / step
  return {
    width,
    height,
    edge,
    step,
    first,
    end,
    length,
    placeAt,
    x: (slot) => round(edge.left + (slot + 0.5 - start) * step),
    y: (score) => round(edge.top + (1 - score / MAX_SCORE) * tall),
    slotAt: (x) => Math.max(first, Math.min(end - 1, Math.floor(placeAt(x)))),
    scoreAt: (y) => Math.max(0, Math.min(MAX_SCORE, (1 - (y - edge.top) / tall) * MAX_SCORE)),
  }
}

export type Band = { min: number; max: number } | undefined

/** What the chart reads of a ramp, worked out once for all its parts. */
export interface Curve {
  ramp: Ramp
  scoreAt: ValueAt
  cooldowns: boolean[]
  /** The slots whose tier an override has moved. */
  overrides: number[]
  /** The slots that are pinned, and have a score to mark. */
  pins: number[]
  /** The scores of each tier, by rank. Where the engine decides the tier, those that the track's items span. */
  bands: Band[]
}

export function curveOf(ramp: Ramp): Curve {
  const { rubric, standings } = ramp
  const scores = standings.map((standing) => standing?.rating?.score)
  const overrides: number[] = []
  standings.forEach((standing, at) => standing?.inEffect && standing.delta && overrides.push(at))
  const pins: number[] = []
  ramp.track.slots.forEach(({ pinned }, at) => pinned && scores[at] !== undefined && pins.push(at))
  const bands = rubric.ladder.map(({ id }): Band => {
    const bound = rubric.scoring.tierBounds?.find(({ tier }) => tier === id)
    if (bound) return { min: bound.min, max: Math.min(MAX_SCORE, bound.max + 1) }
    let [min, max] = [Infinity, -Infinity]
    scores.forEach((score, at) => {
      if (score === undefined || standings[at]?.measuredTier !== id) return
      min = Math.min(min, score)
      max = Math.max(max, score)
    })
    return min > max ? undefined : { min: Math.max(0, min - 3), max: Math.min(MAX_SCORE, max + 3) }
  })
  return { ramp, scoreAt: (slot) => scores[slot], cooldowns: cooldownsOf(ramp), overrides, pins, bands }
}

/** All the marks of one kind in sight make one path, so that a hundred slots cost a dozen elements. */
export function marks({ first, end }: Scale, mark: (slot: number) => string | false | undefined): string {
  let path = ''
  for (let slot = first; slot < end; slot++) path += mark(slot) || ''
  return path
}

/** Dots are lines of no length, drawn with round caps. */
export function dotsPath(valueAt: ValueAt, scale: Scale, shown?: (slot: number) => boolean): string {
  return marks(scale, (slot) => {
    const value = valueAt(slot)
    return value !== undefined && shown?.(slot) !== false && `M${scale.x(slot)} ${scale.y(value)}h0`
  })
}
