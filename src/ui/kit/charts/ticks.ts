/** Round numbers within `min` to `max`, about `wanted` of them and at least `finest` apart. */
export function ticksBetween(min: number, max: number, wanted: number, finest = 0): number[] {
  if (!(max > min)) return [min]
  const rough = Math.max(finest, (max - min) / Math.max(1, wanted))
  const power = 10 ** Math.floor(Math.log10(rough))
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10)
  const first = Math.ceil(min / step)
  return Array.from({ length: Math.floor(max / step + 1e-9) - first + 1 }, (_, at) =>
    Number(((first + at) * step).toPrecision(12)),
  )
}
