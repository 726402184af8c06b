/**
 * Tells whether a row has been seen before. It keeps a 64-bit hash of each in a table of typed numbers, since a
 * Set of a million rows would cost more than all the rest of an import.
 */
export function repeatDetector(): (cells: readonly string[]) => boolean {
  let table = new Int32Array(2 ** 12)
  let held = 0

  return (cells) => {
    let low = 0x811c9dc5 | 0
    let high = 0x9e3779b9 | 0
    for (const cell of cells) {
      for (let at = 0; at < cell.length; at += 2) {
        // Two characters at a time halve the multiplications.
        const code =
          at + 1 < cell.length ? cell.charCodeAt(at) | (cell.charCodeAt(at + 1) << 16) : cell.charCodeAt(at)
        low = Math.imul(low ^ (low >>> 16) ^ code, 0x01000193)
        high = Math.imul(high ^ (high >>> 15) ^ code, 0x85ebca6b)
      }
      high = Math.imul(high ^ (high >>> 15), 0xc2b2ae35)
    }
    // A zero marks a free slot, so no hash may be one.
    if (!insert(table, low || 1, high ^ (high >>> 16))) return true
    if (4 * ++held > table.length) table = doubled(table)
    return false
  }
}

/** Open addressing over pairs of numbers. False if the pair is already there. */
function insert(table: Int32Array, low: number, high: number): boolean {
  const mask = table.length - 2
  for (let at = high & mask; ; at = (at + 2) & mask) {
    if (table[at] === low && table[at + 1] === high) return false
    if (table[at] !== 0) continue
    table[at] = low
    table[at + 1] = high
    return true
  }
}

function doubled(table: Int32Array): Int32Array<ArrayBuffer> {
  const larger = new Int32Array(2 * table.length)
  for (let at = 0; at < table.length; at += 2) if (table[at] !== 0) insert(larger, table[at]!, table[at + 1]!)
  return larger
}
