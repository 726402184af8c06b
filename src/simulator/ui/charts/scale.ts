export type Scale = (value: number) => number

/** Maps `from`–`to` onto `start`–`end`. Values beyond the domain stay at its edge. */
export function linear(from: number, to: number, start: number, end: number): Scale {
  return (value) => start + (end - start) * Math.min(1, Math.max(0, (value - from) / (to - from || 1)))
}

const point = (x: number, y: number) => `${x.toFixed(1)},${y.toFixed(1)}`

/** Level `at` spans `x(at)` to `x(at + 1)`; this line holds each value for its whole level. */
export function stepLine(values: readonly number[], x: Scale, y: Scale): string {
  const corners = values.flatMap((value, at) => [point(x(at), y(value)), point(x(at + 1), y(value))])
  return corners.length > 0 ? `M${corners.join('L')}` : ''
}

function middles(values: readonly number[], x: Scale, y: Scale): string[] {
  return values.map((value, at) => point(x(at + 0.5), y(value)))
}

/** Through the middle of each level. */
export function line(values: readonly number[], x: Scale, y: Scale): string {
  return values.length > 0 ? `M${middles(values, x, y).join('L')}` : ''
}

export function band(low: readonly number[], high: readonly number[], x: Scale, y: Scale): string {
  return `M${[...middles(high, x, y), ...middles(low, x, y).reverse()].join('L')}Z`
}
