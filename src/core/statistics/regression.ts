import type { Random } from '../random'
import { mean } from './summary'

interface LinearFit {
  weights: number[]
  intercept: number
}

interface FitOptions {
  /** The penalty on the squared weights of standardised features, against the mean squared error. */
  ridge?: number
  /** Keeps every weight, or the weights of the marked features, at 0 or more. */
  nonNegative?: boolean | readonly boolean[]
}

const MAX_SWEEPS = 5000
const TOLERANCE = 1e-10

/** Least squares with an intercept, by coordinate descent. A constant feature gets the weight 0. */
export function fitLinear(
  rows: readonly (readonly number[])[],
  target: readonly number[],
  { ridge = 0, nonNegative = false }: FitOptions = {},
): LinearFit {
  const features = (rows[0] ?? []).map((_, at) => standardised(rows.map((row) => row[at]!)))
  const outcome = standardised(target)
  const gram = features.map((a) => features.map((b) => meanProduct(a.values, b.values)))
  // What each feature could still explain of the outcome, kept up to date as the weights move.
  const unexplained = features.map(({ values }) => meanProduct(values, outcome.values))
  const scaled = features.map(() => 0)

  for (let sweep = 0, moved = Infinity; sweep < MAX_SWEEPS && moved > TOLERANCE; sweep++) {
    moved = 0
    for (const [at, products] of gram.entries()) {
      if (products[at] === 0) continue
      const free = (unexplained[at]! + scaled[at]!) / (1 + ridge)
      const bounded = typeof nonNegative === 'boolean' ? nonNegative : nonNegative[at]
      const step = (bounded ? Math.max(0, free) : free) - scaled[at]!
      scaled[at]! += step
      for (let other = 0; other < products.length; other++) unexplained[other]! -= step * products[other]!
      moved = Math.max(moved, Math.abs(step))
    }
  }

  const weights = features.map(({ spread }, at) => (spread > 0 ? (scaled[at]! * outcome.spread) / spread : 0))
  const intercept = features.reduce((rest, { centre }, at) => rest - weights[at]! * centre, outcome.centre)
  return { weights, intercept }
}

export function predict({ weights, intercept }: LinearFit, row: readonly number[]): number {
  return weights.reduce((total, weight, at) => total + weight * row[at]!, intercept)
}

function standardised(raw: readonly number[]) {
  const centre = mean(raw)
  const constant = raw.every((value) => value === raw[0])
  const spread = constant ? 0 : Math.sqrt(mean(raw.map((value) => (value - centre) ** 2)))
  return {
    centre,
    spread,
    values: new Float64Array(raw).map((x) => (spread > 0 ? (x - centre) / spread : 0)),
  }
}

function meanProduct(a: Float64Array, b: Float64Array): number {
  let total = 0
  for (let at = 0; at < a.length; at++) total += a[at]! * b[at]!
  return total / a.length
}

interface Fold {
  train: number[]
  test: number[]
}

/** Deals the indices below `size` into folds. Each index is held out exactly once. */
export function kFold(size: number, folds: number, random: Random): Fold[] {
  const deck = random.shuffled(Array.from({ length: size }, (_, at) => at))
  const hands = Math.min(folds, size)
  return Array.from({ length: hands }, (_, hand) => ({
    train: deck.filter((_, at) => at % hands !== hand),
    test: deck.filter((_, at) => at % hands === hand),
  }))
}
