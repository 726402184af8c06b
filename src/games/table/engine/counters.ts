export function isRowNumber(values: readonly (number | undefined)[]): boolean {
  return values[0]! <= 1 && values[0]! >= 0 && values.every((value, at) => value === values[0]! + at)
}

/** Whole numbers that follow one another but for a few gaps, in any order. */
export function countsRows(values: readonly number[]): boolean {
  if (!values.every((value) => Number.isInteger(value) && value >= 0)) return false
  const sorted = values.toSorted((a, b) => a - b)
  const steps = sorted.slice(1).map((value, at) => value - sorted[at]!)
  const rises = sorted.every((value, at) => value === values[at])
  const ones = steps.filter((step) => step === 1).length
  const startsAsIds = sorted[0]! <= 1 || sorted[0]! >= 100
  if (ones === steps.length)
    return (startsAsIds && (rises || values.length > 3)) || (rises && values.length > 5)
  const repeats = steps.filter((step) => step === 0).length
  return (
    startsAsIds && repeats <= (rises ? 0.1 * values.length : 0) && ones >= (rises ? 0.6 : 0.9) * steps.length
  )
}

/** Numbers that count the rows of each group from the start. */
export function startsAgain(values: readonly number[], groups: readonly string[]): boolean {
  const members = new Map<string, number[]>()
  for (const [at, group] of groups.entries()) {
    if (!members.has(group)) members.set(group, [])
    members.get(group)!.push(values[at]!)
  }
  const counts = [...members.values()].map((numbers) => numbers.sort((a, b) => a - b))
  return counts.length > 1 && 2 * counts.length <= values.length && counts.every(isRowNumber)
}
