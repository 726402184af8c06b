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
    return (startsAsIds && (rises || values.length > 3)) || (rises && values.length > 3)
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

/** Rising numbers that are plainly no amounts: 1.1, 1.2, 2.1, or 1001, 1005, 2010. */
export function areCodes(cells: readonly string[]): boolean {
  if (cells.every((cell) => /^\d+\.\d+$/.test(cell))) {
    const parts = cells.map((cell) => cell.split('.'))
    return startsAgain(
      parts.map(([, level]) => Number(level)),
      parts.map(([world]) => world!),
    )
  }
  const isCode = (cell: string) => /^\d{4,}$/.test(cell) && cell.length === cells[0]!.length
  const values = cells.map(Number)
  const near = values.filter((value, at) => value - values[at - 1]! < 10).length
  return cells.every(isCode) && isRising(values) && 3 * near >= values.length - 1
}

export function isRising(values: readonly (number | undefined)[]): boolean {
  return values.length > 2 && values.every((value, at) => at === 0 || value! > values[at - 1]!)
}
