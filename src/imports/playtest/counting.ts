// Whether a number adds up over a player's rows for a level, counts up through them, or is repeated on each.
import type { Counting } from '../recipe'
import type { Sequence } from '../sequence'

/** For each row, the same player's row before it on the same level, or -1. */
export function earlierRows(
  { rows, bounds }: Sequence,
  levelOfRow: Int32Array,
  levels: number,
  isCounted: (row: number) => boolean,
): Int32Array {
  const earlier = new Int32Array(rows.length).fill(-1)
  const latest = new Int32Array(levels).fill(-1)
  for (let player = 0; player + 1 < bounds.length; player++) {
    for (let at = bounds[player]!; at < bounds[player + 1]!; at++) {
      const row = rows[at]!
      const level = levelOfRow[row]!
      if (level < 0 || !isCounted(row)) continue
      if (latest[level]! >= bounds[player]!) earlier[row] = rows[latest[level]!]!
      latest[level] = at
    }
  }
  return earlier
}

/** For a number beside each attempt's outcome. */
export function countingOfAttempts(values: Float64Array, earlier: Int32Array): Counting {
  const place = new Int32Array(values.length)
  const isLast = new Uint8Array(values.length).fill(1)
  let [steps, onwards, afresh, same, rising] = [0, 0, 0, 0, 0]
  for (const [row, before] of earlier.entries()) {
    if (before < 0) continue
    isLast[before] = 0
    const step = values[row]! - values[before]!
    steps++
    // A file may list the newest first.
    if (Math.abs(step) === 1) onwards++
    else if (values[row]! <= 1 || values[before]! <= 1) afresh++
    if (step === 0) same++
    if (step > 0) rising++
  }
  if (steps === 0) return 'count'
  const isFlat = same >= 0.8 * steps
  if (
    !isFlat &&
    ((onwards >= 0.3 * steps && onwards + afresh >= 0.9 * steps) || (steps >= 10 && rising >= 0.95 * steps))
  )
    return 'running'

  let [groups, totals] = [0, 0]
  for (const [row, before] of earlier.entries()) {
    if (before < 0 || !isLast[row]) continue
    for (let at = row; at >= 0; at = earlier[at]!) place[row]!++
    groups++
    // The rows' number, or that of the losses among them.
    if (
      values[row]! > 0 &&
      (values[row] === place[row] || (values[row]! > 1 && values[row] === place[row]! - 1))
    )
      totals++
  }
  return isFlat && totals >= 0.8 * groups ? 'total' : 'count'
}

/** For a count in rows of totals, such as a daily snapshot. It takes many rows to tell. */
export function countingOfTotals(values: Float64Array, earlier: Int32Array): Counting {
  let [steps, rising, same] = [0, 0, 0]
  for (const [row, before] of earlier.entries()) {
    if (before < 0) continue
    steps++
    if (values[row]! > values[before]!) rising++
    if (values[row] === values[before]) same++
  }
  return steps >= 12 && rising + same >= 0.98 * steps && rising >= 0.6 * steps ? 'running' : 'count'
}

/** What each row adds. A running number that falls has started again. */
export function increments(values: Float64Array, earlier: Int32Array, counting: Counting): Float64Array {
  if (counting === 'count') return values
  return values.map((value, row) => {
    const before = values[earlier[row]!]
    if (before === undefined || Number.isNaN(value)) return value
    return counting === 'total' ? 0 : value >= before ? value - before : value
  })
}
