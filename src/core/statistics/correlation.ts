import { mean } from './summary'

/** From 1. Equal values share the mean of their ranks. */
export function ranks(values: readonly number[]): number[] {
  const order = values.map((_, at) => at).sort((a, b) => values[a]! - values[b]!)
  const ranked = values.map(() => 0)
  for (let first = 0, last = 0; first < order.length; first = ++last) {
    while (last + 1 < order.length && values[order[last + 1]!] === values[order[first]!]) last++
    for (let at = first; at <= last; at++) ranked[order[at]!] = (first + last) / 2 + 1
  }
  return ranked
}

/** 0 where either list is constant. */
export function pearson(xs: readonly number[], ys: readonly number[]): number {
  const meanX = mean(xs)
  const meanY = mean(ys)
  let xy = 0
  let xx = 0
  let yy = 0
  for (let at = 0; at < xs.length; at++) {
    const x = xs[at]! - meanX
    const y = ys[at]! - meanY
    xy += x * y
    xx += x * x
    yy += y * y
  }
  return xx > 0 && yy > 0 ? xy / Math.sqrt(xx * yy) : 0
}

export function spearman(xs: readonly number[], ys: readonly number[]): number {
  return pearson(ranks(xs), ranks(ys))
}
