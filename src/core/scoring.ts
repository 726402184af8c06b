import type { Term } from './term'

export const MAX_SCORE = 100

export interface Range {
  min: number
  max: number
  scale?: 'linear' | 'log'
  /** A higher raw value means easier. */
  inverted?: boolean
}

export interface ScoredMetric extends Term, Range {
  /** Its share within its part. */
  weight: number
}

export interface Part extends Term {
  /** Its share of the score. A part of weight 0 can still feed an axis. */
  weight: number
  metrics: ScoredMetric[]
}

/** A spoke of the radar: the mean of some parts. */
export interface Axis extends Term {
  parts: string[]
}

export interface TierBound {
  tier: string
  min: number
  max: number
}

/** How raw metrics become a score and a vector, in one shape for every game. */
export interface Scoring {
  parts: Part[]
  axes: Axis[]
  /** Added to the weighted sum; a fitted model needs an intercept. */
  offset?: number
  /** Values for metrics that a measurement leaves out, such as 0 for a symbol that a level lacks. */
  standIns?: Record<string, number>
  /** Easiest first. Absent where the engine decides the tier. */
  tierBounds?: TierBound[]
}

export interface Score {
  /** A whole number from 0 to 100. */
  score: number
  /** 0–100 by part id, before weighting. */
  parts: Record<string, number>
  /** 0–100 by axis id, to two decimals. */
  vector: Record<string, number>
}

export function clampScore(value: number): number {
  return Math.min(MAX_SCORE, Math.max(0, value))
}

/** Scales a raw value to 0–100 within its range. */
export function normalise(raw: number, { min, max, scale, inverted }: Range): number {
  const warp = (value: number) => (scale === 'log' ? Math.log1p(Math.max(0, value)) : value)
  const span = warp(max) - warp(min)
  const scaled = span > 0 ? clampScore((MAX_SCORE * (warp(raw) - warp(min))) / span) : 0
  return inverted ? MAX_SCORE - scaled : scaled
}

/** Half up. The nudge keeps 24.5, summed in floating point as 24.499999999999996, from rounding down. */
export function roundHalfUp(value: number, decimals = 0): number {
  const unit = 10 ** decimals
  return Math.floor(value * unit + 0.5 + 1e-9) / unit
}

/** A metric that the measurement lacks adds nothing. */
export function scoreOf(scoring: Scoring, metrics: Record<string, number>): Score {
  const parts: Record<string, number> = {}
  let sum = scoring.offset ?? 0
  for (const part of scoring.parts) {
    let value = 0
    for (const metric of part.metrics) {
      const raw = metrics[metric.id]
      if (typeof raw === 'number') value += metric.weight * normalise(raw, metric)
    }
    parts[part.id] = clampScore(value)
    sum += part.weight * clampScore(value)
  }
  const vector: Record<string, number> = {}
  for (const axis of scoring.axes) {
    const total = axis.parts.reduce((soFar, id) => soFar + (parts[id] ?? 0), 0)
    vector[axis.id] = roundHalfUp(total / Math.max(1, axis.parts.length), 2)
  }
  return { score: roundHalfUp(clampScore(sum)), parts, vector }
}

export function tierOfScore(bounds: readonly TierBound[], score: number): string | undefined {
  return (bounds.find((bound) => score <= bound.max) ?? bounds.at(-1))?.tier
}

/** Why the bounds do not cover 0–100 once and in order, if they do not. */
export function tierBoundsFault(bounds: readonly TierBound[]): string | undefined {
  let next = 0
  for (const { tier, min, max } of bounds) {
    if (min !== next)
      return `Tier "${tier}" must start at ${next}, not ${min}, so that every score has one tier`
    if (max < min) return `Tier "${tier}" ends at ${max}, before it starts`
    next = max + 1
  }
  return next === MAX_SCORE + 1 ? undefined : `The last tier must end at ${MAX_SCORE}, not ${next - 1}`
}

/** Every metric once, though several parts may use it. */
export function metricsOf({ parts }: Scoring): ScoredMetric[] {
  return [...new Map(parts.flatMap(({ metrics }) => metrics).map((metric) => [metric.id, metric])).values()]
}
