export const clamp = (value: number, min: number, max: number) => Math.max(min, Math.min(max, value))

export const logistic = (logit: number) => 1 / (1 + Math.exp(-logit))

export const normalDensity = (z: number) => Math.exp((-z * z) / 2) / Math.sqrt(2 * Math.PI)

/** Abramowitz and Stegun's 26.2.23, which is within 0.0005. */
export function normalQuantile(share: number): number {
  const t = Math.sqrt(-2 * Math.log(Math.max(1e-300, Math.min(share, 1 - share))))
  const z =
    t - (2.515517 + t * (0.802853 + t * 0.010328)) / (1 + t * (1.432788 + t * (0.189269 + t * 0.001308)))
  return share < 0.5 ? -z : z
}

/** Nine-point Gauss-Hermite quadrature: the integral of a bell of width 1 is the weighted sum of its values here. */
export const NODES = Float64Array.of(
  -4.512745863399783,
  -3.20542900285647,
  -2.07684797867783,
  -1.023255663789133,
  0,
  1.023255663789133,
  2.07684797867783,
  3.20542900285647,
  4.512745863399783,
)
export const LOG_WEIGHTS = NODES.map((z) => {
  const hermite8 = z ** 8 - 28 * z ** 6 + 210 * z ** 4 - 420 * z ** 2 + 105
  return Math.log(4480 / hermite8 ** 2) + (z * z) / 2
})

export function dot(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let total = 0
  for (let at = 0; at < a.length; at++) total += a[at]! * b[at]!
  return total
}

export function addScaled(target: Float64Array, factor: number, values: Float64Array): void {
  for (let at = 0; at < target.length; at++) target[at]! += factor * values[at]!
}

/** The inverse of a symmetric matrix, by Gauss-Jordan. Absent unless the matrix is positive definite. */
function invert(matrix: readonly Float64Array[]): Float64Array[] | undefined {
  const rows = matrix.map((row) => row.slice())
  for (const [at, pivotRow] of rows.entries()) {
    const pivot = pivotRow[at]!
    if (!(pivot > 0)) return undefined
    pivotRow[at] = 1
    for (let column = 0; column < rows.length; column++) pivotRow[column]! /= pivot
    for (const row of rows) {
      if (row === pivotRow) continue
      const factor = row[at]!
      row[at] = 0
      addScaled(row, -factor, pivotRow)
    }
  }
  return rows
}

/** Raises the diagonal as far as it takes to make the matrix positive definite, then by `ridge`, and inverts it. */
export function invertDamped(matrix: readonly Float64Array[], ridge?: readonly number[]): Float64Array[] {
  for (let damping = 0; damping < 1e30; damping = Math.max(1e-6, 4 * damping)) {
    const damped = matrix.map((row, at) => row.with(at, row[at]! + damping * (1 + Math.abs(row[at]!))))
    const inverse = invert(damped)
    if (inverse)
      return ridge ? invertDamped(damped.map((row, at) => row.with(at, row[at]! + ridge[at]!))) : inverse
  }
  return matrix.map((row) => new Float64Array(row.length))
}

/** Turns logarithms of weights into shares that add up to 1. */
export function normalizeLogs(weights: Float64Array): void {
  let top = -Infinity
  let total = 0
  for (let at = 0; at < weights.length; at++) top = Math.max(top, weights[at]!)
  for (let at = 0; at < weights.length; at++) total += weights[at] = Math.exp(weights[at]! - top)
  for (let at = 0; at < weights.length; at++) weights[at]! /= total
}
