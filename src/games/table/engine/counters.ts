/** No metric goes 1, 2, 3 for longer than this by chance. */
export const LONG_COUNT = 8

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

/** Numbers with room left between them: 10, 20, 30, or 101, 102, 201, or the floors of a cellar. */
export function countsInSteps(values: readonly number[]): boolean {
  if (values.length < 3) return false
  const [first = NaN] = values
  if ([-1, 10, 100].includes(first) && values.every((value, at) => value === first * (at + 1))) return true
  const inBlocksOf = (size: number) =>
    values.every((value, at) => value === values[at - 1]! + 1 || (value > size && value % size === 1))
  const hasRuns = values.some((value, at) => value === values[at - 1]! + 1)
  return isRising(values) && hasRuns && (inBlocksOf(100) || (values.length > 3 && inBlocksOf(10)))
}

/** 1, 1, 1, 2, 2, 3: the worlds of levels that stand in order. */
export function countsGroups(values: readonly (number | undefined)[]): boolean {
  const groups = values.filter((value, at) => value !== values[at - 1] || at === 0)
  return groups.length > 1 && 2 * groups.length <= values.length && isRowNumber(groups)
}

/** 1001, 1002, 1007: large whole numbers that lie too close together to be amounts. */
export function areSerials(values: readonly number[]): boolean {
  const distinct = [...new Set(values)].sort((a, b) => a - b)
  const neighbours = distinct.filter((value, at) => value === distinct[at - 1]! + 1).length
  const [least = 0] = distinct
  return least >= 1000 && distinct.at(-1)! < 1.05 * least && neighbours >= Math.max(2, distinct.length / 2)
}

export function isRising(values: readonly (number | undefined)[]): boolean {
  return values.length > 2 && values.every((value, at) => at === 0 || value! > values[at - 1]!)
}
