// Whether a number adds up over a player's rows for a level, counts up through them, or is repeated on each.
import type { Counting } from '../recipe'
import type { Sequence } from '../sequence'
import { growthOf } from '../times'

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

/** The rows that end attempts, and how they follow each other. */
export interface AttemptRows {
  earlier: Int32Array
  sequence: Sequence
  levelOfRow: Int32Array
  isCounted: (row: number) => boolean
  isWin: (row: number) => boolean
}

/** For a number beside each attempt's outcome. */
export function countingOfAttempts(values: Float64Array, rows: AttemptRows): Counting {
  if (isSizeOfGroup(values, rows)) return 'total'
  const { steps, ups, downs, afresh, same, visits, fromTheStart, repeated, totals, unbroken } = visitsOf(
    values,
    rows,
  )
  if (steps === 0) return 'count'
  if (same >= 0.8 * steps) return totals >= 0.8 * repeated ? 'total' : 'count'
  // A file may list the newest first, or be in no order at all.
  const onwards = Math.max(ups, downs)
  const countsUp = onwards >= 0.3 * steps && ups + downs + same + afresh >= 0.9 * steps
  if ((countsUp || unbroken >= 0.9 * repeated) && fromTheStart >= 0.8 * visits) return 'running'
  // A number may run on from one level into the next.
  const runsOn = () => [0, 1].includes(growthOf(values, rows.sequence).share)
  return onwards >= 0.95 * steps && (steps >= 5 || runsOn()) ? 'running' : 'count'
}

/** How the number moves through each player's rows for one level. */
function visitsOf(values: Float64Array, { earlier, isCounted }: AttemptRows) {
  const isLast = new Uint8Array(values.length).fill(1)
  for (const before of earlier) if (before >= 0) isLast[before] = 0
  const moves = { steps: 0, ups: 0, downs: 0, afresh: 0, same: 0 }
  const seen = { visits: 0, fromTheStart: 0, repeated: 0, totals: 0, unbroken: 0 }
  for (let last = 0; last < values.length; last++) {
    if (!isLast[last] || !isCounted(last)) continue
    const final = values[last]!
    let [rows, least, most, sum] = [1, final, final, final]
    for (let row = last, before; (before = earlier[row]!) >= 0; row = before, rows++) {
      const step = values[row]! - values[before]!
      least = Math.min(least, values[before]!)
      most = Math.max(most, values[before]!)
      sum += values[before]!
      moves.steps++
      if (step === 1) moves.ups++
      else if (step === -1) moves.downs++
      else if (step === 0) moves.same++
      else if (Math.min(values[row]!, values[before]!) <= 1) moves.afresh++
    }
    seen.visits++
    if (least <= 1) seen.fromTheStart++
    if (rows === 1) continue
    seen.repeated++
    // The number of the rows, or of the losses among them.
    if (final === rows || (final === rows - 1 && rows > 2)) seen.totals++
    if (most - least === rows - 1 && 2 * sum === rows * (least + most)) seen.unbroken++
  }
  return { ...moves, ...seen }
}

/** Whether each row gives the number of rows that its level has, or its player, or the stretch of tries that it is in. */
function isSizeOfGroup(
  values: Float64Array,
  { sequence, levelOfRow, isCounted, isWin }: AttemptRows,
): boolean {
  const rows = sequence.rows.filter(isCounted)
  const isSizeOf = (groupOfRow: Int32Array) => {
    const sizes = new Int32Array(values.length + sequence.bounds.length)
    for (const row of rows) sizes[groupOfRow[row]!]!++
    return rows.every((row) => values[row] === sizes[groupOfRow[row]!])
  }
  // It could be chance that a few rows all say 2.
  if (rows.length < 4 || rows.every((row) => values[row] === values[rows[0]!])) return false
  const playerOfRow = new Int32Array(values.length)
  for (let player = 0; player + 1 < sequence.bounds.length; player++) {
    for (let at = sequence.bounds[player]!; at < sequence.bounds[player + 1]!; at++)
      playerOfRow[sequence.rows[at]!] = player
  }
  if (isSizeOf(levelOfRow) || isSizeOf(playerOfRow)) return true
  for (let from = 0; from < rows.length; from += values[rows[from]!]!) {
    const first = rows[from]!
    const size = values[first]!
    if (!(size >= 1) || from + size > rows.length) return false
    const fits = (row: number, at: number) =>
      values[row] === size &&
      levelOfRow[row] === levelOfRow[first] &&
      playerOfRow[row] === playerOfRow[first] &&
      (at === size - 1 || !isWin(row))
    if (!Number.isInteger(size) || !rows.subarray(from, from + size).every(fits)) return false
  }
  return true
}

/** For a count in rows of totals, such as a daily snapshot. It takes many rows to tell, unless they go 1, 2, 3. */
export function countingOfTotals(
  values: Float64Array,
  { earlier, isWin }: Pick<AttemptRows, 'earlier' | 'isWin'>,
): Counting {
  let [steps, rising, same] = [0, 0, 0]
  for (const [row, before] of earlier.entries()) {
    if (before < 0) continue
    steps++
    if (values[row]! > values[before]!) rising++
    if (values[row] === values[before]) same++
  }
  const isNumbering = () =>
    earlier.every((before, row) =>
      before < 0 ? values[row] === 1 : values[row] === values[before]! + 1 && !isWin(before),
    )
  if (steps > 0 && isNumbering()) return 'running'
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

/** The same count of players on each of a level's rows is that of the level. */
export function countingOfPlayers(values: Float64Array, earlier: Int32Array): Counting {
  const later = earlier.filter((row) => row >= 0)
  const isSame = earlier.every((before, row) => before < 0 || values[before] === values[row])
  return later.length > 1 && isSame && new Set(values).size > 1 ? 'total' : 'count'
}
