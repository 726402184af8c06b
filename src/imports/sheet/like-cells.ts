import type { Cell } from '#core/columns'
import { durationColumn } from './durations'
import { numberColumn } from './numbers'

/** Enough of a column's different cells to show its marks and its unit. */
const SAMPLE = 2000
const UNITS = [undefined, 's', 'min', 'ms', 'h'] as const

/** Reads further text as a column's cells were read: with their decimal mark and their unit, or as times. */
export function readerLike(header: string, cells: readonly Cell[]): (text: string) => number | undefined {
  const known = new Map(cells.flatMap(([, text, value]) => (value === undefined ? [] : [[text, value]])))
  const sample = [...known.keys()].filter((text) => /\d/.test(text)).slice(0, SAMPLE)
  const rows = sample.map((text, at) => ({ line: at + 1, cells: [text] }))
  const readers = (['.', ','] as const).flatMap((decimal) => {
    const column = { columns: [header], rows, decimal }
    return [numberColumn(column, 0), ...UNITS.map((unit) => durationColumn(column, 0, unit))]
  })
  const fitting = readers.filter(({ read }) => sample.every((text) => read(text) === known.get(text)))
  const [first = readers[0]!] = fitting
  return (text) => known.get(text) ?? first.read(text)
}
