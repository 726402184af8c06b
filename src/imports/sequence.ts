/** A log's rows, one player after another, and each player's in order of time. */
export interface Sequence {
  rows: Int32Array
  /** Player `p` has the rows from `bounds[p]` up to `bounds[p + 1]`. Rows with no player come last, as one more. */
  bounds: Int32Array
}

/** Rows with the same time keep the file's order, and so does a player with a row that has none. */
export function sequenceOf(playerOfRow: Int32Array, players: number, clock?: Float64Array): Sequence {
  const groupOf = (row: number) => (playerOfRow[row]! < 0 ? players : playerOfRow[row]!)
  const bounds = new Int32Array(players + 2)
  for (let row = 0; row < playerOfRow.length; row++) bounds[groupOf(row) + 1]!++
  for (let group = 0; group <= players; group++) bounds[group + 1]! += bounds[group]!
  const rows = new Int32Array(playerOfRow.length)
  const next = bounds.slice()
  for (let row = 0; row < playerOfRow.length; row++) rows[next[groupOf(row)]!++] = row

  for (let group = 0; clock && group <= players; group++) {
    const own = rows.subarray(bounds[group], bounds[group + 1])
    let isSorted = true
    for (let at = 1; at < own.length; at++) isSorted &&= clock[own[at - 1]!]! <= clock[own[at]!]!
    if (!isSorted && !own.some((row) => Number.isNaN(clock[row])))
      own.sort((a, b) => clock[a]! - clock[b]! || a - b)
  }
  return { rows, bounds }
}

/** Visits each row with the same player's row before it, among those that `counts`. */
export function eachStep(
  { rows, bounds }: Sequence,
  visit: (before: number, row: number) => void,
  counts: (row: number) => boolean = () => true,
): void {
  for (let group = 0; group + 1 < bounds.length; group++) {
    for (let at = bounds[group]!, before = -1; at < bounds[group + 1]!; at++) {
      const row = rows[at]!
      if (!counts(row)) continue
      if (before >= 0) visit(before, row)
      before = row
    }
  }
}
