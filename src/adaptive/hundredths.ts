/** Difficulty and scores are whole hundredths: in floating point 0.7 − 0.3 is below 0.4, and picks the wrong band. */
export type Hundredths = number

export function toHundredths(fraction: number): Hundredths {
  return Math.round(fraction * 100)
}

export function toFraction(value: Hundredths): number {
  return value / 100
}

/** Rounds halves away from zero. A half is exact in floating point, so the division cannot tip it. */
export function roundedMean(sum: Hundredths, count: number): Hundredths {
  return sum < 0 ? 0 - Math.round(-sum / count) : Math.round(sum / count)
}

export function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value))
}

/** 30 gives "0.30". */
export function decimal(value: Hundredths): string {
  return toFraction(value).toFixed(2).replace('-', '−')
}

/** 5 gives "+0.05", and −15 gives "−0.15". */
export function signed(value: Hundredths): string {
  return `${value > 0 ? '+' : ''}${decimal(value)}`
}
