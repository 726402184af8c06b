/** At most `most` of the values, at even steps from the first to the last. */
export function evenlySpaced<T>(values: readonly T[], most: number): T[] {
  const length = Math.min(most, values.length)
  return Array.from(
    { length },
    (_, at) => values[Math.round((at * (values.length - 1)) / (length - 1 || 1))]!,
  )
}
