import { chaptersOf } from './ramp/chapters'
import { clampScore, MAX_SCORE } from './scoring'
import { mean, median, sum } from './statistics/summary'
import type { DrawnCurve, TargetCurve, TargetMeasure, TargetPoint } from './target-curve'
import type { Slot } from './track'

/** What a curve starts from where nothing is measured or observed. */
const USUAL: Record<TargetMeasure, [first: number, last: number]> = { score: [20, 80], winRate: [85, 45] }

export function drawnCurve(
  measure: TargetMeasure,
  points: readonly TargetPoint[],
  slots: readonly Slot[],
): DrawnCurve {
  return {
    schemaVersion: 1,
    measure,
    source: 'drawn',
    chapters: chaptersOf(slots).map(({ name, start, end }) => ({
      ...(name !== undefined && { name }),
      slots: end - start,
    })),
    points: points.map(({ at, value }) => ({ slot: at + 1, value })),
  }
}

/** A column is read anew. A drawn line stays where it is on the chart, so a score of 70 becomes a win rate of 30%. */
export function withMeasure(curve: TargetCurve, measure: TargetMeasure): TargetCurve {
  if (curve.measure === measure) return curve
  if (curve.source === 'column') {
    const { notation: _, ...guessed } = curve
    return { ...guessed, measure }
  }
  const points = curve.points.map(({ slot, value }) => ({
    slot,
    value: Number((MAX_SCORE - value).toFixed(6)),
  }))
  return { ...curve, measure, points }
}

/** A point to add that leaves the line as it is: in the first gap from this point on, or else in any. */
export function pointAfter(
  points: readonly TargetPoint[],
  index: number,
  length: number,
): TargetPoint | undefined {
  if (!points[0]) return length > 0 ? { at: 0, value: MAX_SCORE / 2 } : undefined
  const free = points.map(({ at, value }, from) => {
    const next = points[from + 1]
    if (!next) return at < length - 1 ? { at: length - 1, value } : undefined
    const step = (next.at - at) >> 1
    return step > 0
      ? { at: at + step, value: Math.round(value + ((next.value - value) * step) / (next.at - at)) }
      : undefined
  })
  const opening = points[0].at > 0 ? { ...points[0], at: 0 } : undefined
  return [...free.slice(index), opening, ...free].find(Boolean)
}

/** Adds a point, in place of any that its slot has. */
export function withPoint(points: readonly TargetPoint[], point: TargetPoint): TargetPoint[] {
  return [...points.filter(({ at }) => at !== point.at), point].sort((a, b) => a.at - b.at)
}

/** The slots that a point can move to without reaching a neighbour. */
export function roomOf(points: readonly TargetPoint[], index: number, length: number) {
  return { first: (points[index - 1]?.at ?? -1) + 1, last: (points[index + 1]?.at ?? length) - 1 }
}

/** A point stops short of its neighbours, so a move never removes one. */
export function movePoint(
  points: readonly TargetPoint[],
  index: number,
  to: TargetPoint,
  length: number,
): TargetPoint[] {
  const { first, last } = roomOf(points, index, length)
  return points.with(index, { at: Math.max(first, Math.min(last, to.at)), value: clampScore(to.value) })
}

/** A first draft: through each chapter, the straight line that fits its slots. A pinned finale has a point of its own. */
export function fittedPoints(
  measure: TargetMeasure,
  actual: readonly (number | undefined)[],
  slots: readonly Slot[],
): TargetPoint[] {
  const [first, last] = USUAL[measure]
  const usual = (at: number) => first + ((last - first) * at) / Math.max(1, slots.length - 1)
  return chaptersOf(slots).flatMap(({ start, end }) => {
    const finale = end - start > 2 && slots[end - 1]!.pinned ? actual[end - 1] : undefined
    const climbEnd = finale === undefined ? end : end - 1
    const known = actual
      .slice(start, climbEnd)
      .flatMap((value, at) => (value === undefined ? [] : { at: start + at, value }))
    const line = known.length > 0 ? lineThrough(known) : usual
    return [...new Set([start, climbEnd - 1, end - 1])].map((at) => ({
      at,
      value: Math.round(clampScore(at === climbEnd ? finale! : line(at))),
    }))
  })
}

function lineThrough(known: readonly TargetPoint[]): (at: number) => number {
  const middle = mean(known.map(({ at }) => at))
  const spread = sum(known.map(({ at }) => (at - middle) ** 2))
  const slope = spread && sum(known.map(({ at, value }) => (at - middle) * value)) / spread
  const level = median(known.map(({ at, value }) => value - slope * (at - middle)))
  return (at) => level + slope * (at - middle)
}
