import * as z from 'zod'
import { chaptersOf, type Chapter } from './ramp/chapters'
import { MAX_SCORE } from './scoring'
import type { Slot } from './track'

const measureSchema = z.enum(['score', 'winRate'])
/** How a column writes its targets. The first four are scores, and the others win rates. */
const notationSchema = z.enum(['outOf100', 'outOf10', 'outOf5', 'outOf1', 'won', 'lost', 'attempts'])
const common = { schemaVersion: z.literal(1), measure: measureSchema }

export const targetCurveSchema = z.discriminatedUnion('source', [
  z.looseObject({
    ...common,
    source: z.literal('column'),
    column: z.string(),
    /** Without one, it is guessed from the header and the cells. */
    notation: notationSchema.optional(),
  }),
  z.looseObject({
    ...common,
    source: z.literal('drawn'),
    /** The track as it was when the points were last edited. */
    chapters: z.array(z.object({ name: z.string().optional(), slots: z.int().min(1) })),
    /** A slot is counted from 1, and a win rate is in per cent. */
    points: z.array(z.object({ slot: z.int().min(1), value: z.number().min(0).max(MAX_SCORE) })),
  }),
])

export type TargetCurve = z.infer<typeof targetCurveSchema>
export type ColumnCurve = Extract<TargetCurve, { source: 'column' }>
export type DrawnCurve = Extract<TargetCurve, { source: 'drawn' }>
export type TargetNotation = z.infer<typeof notationSchema>
export type TargetMeasure = TargetCurve['measure']

/** A point of a drawn curve on the track as it is now. `at` is counted from 0. */
export interface TargetPoint {
  at: number
  value: number
}

/** What each slot of a track is meant to be, from 0 to 100. */
export interface Targets {
  measure: TargetMeasure
  values: (number | undefined)[]
}

type Span = Pick<Chapter, 'start' | 'end'>

/** A chapter with new neighbours is still the same one, unless its length shows that it was split or merged. */
const SAME_CHAPTER_SHARE = 0.75

/**
 * In order, and at most one a slot. A point keeps its share of the way through its chapter, so a peak that was drawn
 * on a chapter's last slot stays there when this or an earlier chapter grows, and the leap up to it stays one slot wide.
 */
export function pointsOn({ chapters, points }: DrawnCurve, slots: readonly Slot[]): TargetPoint[] {
  let end = 0
  const drawnOn = chapters.map(({ name, slots: length }) => ({ name, start: end, end: (end += length) }))
  const spans = pairSpans(drawnOn, chaptersOf(slots))
  const placed = new Map<number, TargetPoint & { miss: number }>()
  const drawn = new Set(points.map(({ slot }) => slot))
  for (const { slot, value } of points) {
    const [was, now] = spans.find(([span]) => slot <= span.end) ?? []
    if (!was || !now || lengthOf(now) === 0) continue
    const isBeforeFinale = slot === was.end - 1 && slot > was.start + 1 && drawn.has(was.end)
    const exact = isBeforeFinale
      ? now.end - 2
      : now.start + ((slot - 1 - was.start) * (lengthOf(now) - 1)) / Math.max(1, lengthOf(was) - 1)
    if (isBeforeFinale && exact <= now.start) continue
    const at = Math.round(exact)
    const miss = Math.abs(exact - at)
    if (miss <= (placed.get(at)?.miss ?? 1)) placed.set(at, { at, value, miss })
  }
  return [...placed.values()].map(({ at, value }) => ({ at, value })).sort((a, b) => a.at - b.at)
}

function lengthOf({ start, end }: Span): number {
  return end - start
}

/** Cuts the track as it was and as it is into parts that stand for each other. */
function pairSpans(before: readonly Chapter[], after: readonly Chapter[]): [Span, Span][] {
  if (before.length === after.length && before.every(({ name }, at) => name === after[at]!.name))
    return before.map((chapter, at) => [chapter, after[at]!])
  const [endBefore, endAfter] = [before.at(-1)?.end ?? 0, after.at(-1)?.end ?? 0]
  const places = new Map(after.map(({ name }, at) => [name, at]))
  const kept = before.flatMap((was, at): [Span, Span][] => {
    const place = places.get(was.name) ?? -1
    const now = after[place]
    if (!now || was.name === undefined) return []
    const lengths = [lengthOf(was), lengthOf(now)]
    const isSame =
      Math.min(...lengths) >= SAME_CHAPTER_SHARE * Math.max(...lengths) ||
      [-1, 1].every((side) => before[at + side]?.name === after[place + side]?.name)
    return isSame ? [[was, now]] : []
  })
  // Slots that were only grouped anew, and chapters that changed places, leave the curve where it was.
  const follows =
    endBefore !== endAfter && kept.every(([, now], at) => now.start >= (kept[at - 1]?.[1].end ?? 0))
  const spans: [Span, Span][] = []
  function reach(wasEnd: number, nowEnd: number): void {
    const [was, now] = spans.at(-1) ?? []
    spans.push([
      { start: was?.end ?? 0, end: wasEnd },
      { start: now?.end ?? 0, end: nowEnd },
    ])
  }
  for (const [was, now] of follows ? kept : []) {
    reach(was.start, now.start)
    reach(was.end, now.end)
  }
  reach(endBefore, endAfter)
  return spans
}

/** Straight from each point to the next. Slots before the first and after the last have no target. */
export function valuesBetween(points: readonly TargetPoint[], length: number): Targets['values'] {
  const values = Array<number | undefined>(length).fill(undefined)
  points.forEach(({ at, value }, index) => {
    const next = points[index + 1] ?? { at: at + 1, value }
    for (let slot = at; slot < next.at; slot++)
      values[slot] = value + ((next.value - value) * (slot - at)) / (next.at - at)
  })
  return values
}
