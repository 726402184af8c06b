import { eachStep, type Sequence } from '../sequence'
import type { Table } from '../sheet/table'

/**
 * Tells, row after row, whether an earlier one had the same cells. It keeps a 64-bit hash of each in a table of
 * typed numbers, since a Set of a million rows would cost more than all the rest of an import.
 */
export function repeatDetector(
  { columns, lines }: Table,
  sequence: Sequence,
  dates?: Float64Array,
): (row: number) => boolean {
  const slots = new Int32Array(2 ** Math.ceil(Math.log2(3 * lines.length + 4)))
  const mask = slots.length - 2
  const mayRepeat = dates && !dates.includes(NaN) ? simultaneousRows(sequence, dates) : undefined

  return (row) => {
    if (mayRepeat?.[row] === 0) return false
    let low = 0x811c9dc5 | 0
    let high = 0x9e3779b9 | 0
    for (const { codes, values, isLoose } of columns) {
      const text = isLoose ? values[codes[row]!]! : ''
      for (let at = -1; at < text.length; at++) {
        const code = at >= 0 ? text.charCodeAt(at) : isLoose ? text.length : codes[row]!
        low = Math.imul(low ^ (low >>> 16) ^ code, 0x01000193)
        high = Math.imul(high ^ (high >>> 15) ^ code, 0x85ebca6b)
      }
    }
    // A zero marks a free slot, so no hash may be one.
    low ||= 1
    for (let at = (high ^ (high >>> 16)) & mask; ; at = (at + 2) & mask) {
      if (slots[at] === low && slots[at + 1] === high) return true
      if (slots[at] !== 0) continue
      slots[at] = low
      slots[at + 1] = high
      return false
    }
  }
}

/** Marks the rows that have the date and time of another by the same player. No other row can be a repeat. */
function simultaneousRows(sequence: Sequence, dates: Float64Array): Uint8Array {
  const marks = new Uint8Array(dates.length)
  eachStep(sequence, (before, row) => {
    if (dates[before] === dates[row]) marks[before] = marks[row] = 1
  })
  return marks
}
