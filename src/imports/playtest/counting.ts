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

/** For a number beside each attempt's outcome. Only the rows that `isCounted` are looked at. */
export function countingOfAttempts(
  values: Float64Array,
  earlier: Int32Array,
  isCounted: (row: number) => boolean,
): Counting {
  const isLast = new Uint8Array(values.length).fill(1)
  for (const before of earlier) if (before >= 0) isLast[before] = 0
  let [steps, ups, downs, afresh, same] = [0, 0, 0, 0, 0]
  let [visits, fromTheStart, repeated, totals] = [0, 0, 0, 0]
  for (let last = 0; last < values.length; last++) {
    if (!isLast[last] || !isCounted(last)) continue
    let [rows, least] = [1, values[last]!]
    for (let row = last, before; (before = earlier[row]!) >= 0; row = before, rows++) {
      const step = values[row]! - values[before]!
      least = Math.min(least, values[before]!)
      steps++
      if (step === 1) ups++
      else if (step === -1) downs++
      else if (step === 0) same++
      else if (Math.min(values[row]!, values[before]!) <= 1) afresh++
    }
    visits++
    if (least <= 1) fromTheStart++
    if (rows > 1) repeated++
    // The number of the rows, or of the losses among them.
    if (rows > 1 && (values[last] === rows || (values[last] === rows - 1 && rows > 2))) totals++
  }
  if (steps === 0) return 'count'
  if (same >= 0.8 * steps) return totals >= 0.8 * repeated ? 'total' : 'count'
  // A file may list the newest first, and a number may run on from one level into the next.
  const onwards = Math.max(ups, downs)
  const countsUp = onwards >= 0.3 * steps && ups + downs + same + afresh >= 0.9 * steps
  return (countsUp && fromTheStart >= 0.8 * visits) || onwards >= 0.95 * steps ? 'running' : 'count'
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
