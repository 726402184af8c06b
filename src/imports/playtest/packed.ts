import { groupBy } from '#core/group'
import { wordingOf } from '../meanings'
import type { Recipe } from '../recipe'
import { matchColumns } from '../sheet/columns'
import type { Sheet } from '../sheet/sheet'
import { unpackCell } from '../sheet/unpack'
import { PLAYTEST_HEADERS } from './headers'

const PACKINGS = [':', '/', '|', 'number', '_', '.']

/** Where no column names the level, an event's name may: `Complete:marsh:3`, or `level_3_start`. */
export function levelInEvents({ columns, rows }: Sheet, settled: Recipe): Recipe | undefined {
  const { level } = matchColumns(columns, { level: PLAYTEST_HEADERS.level })
  if (level !== undefined || settled.columns?.level || settled.matrix) return undefined
  for (const [at, header] of columns.entries()) {
    if (settled.unpack?.[header] !== undefined) continue
    const events = [...new Set(rows.map(({ cells }) => cells[at]!))].filter((cell) => wordingOf(cell).verb)
    for (const how of events.length > 2 ? PACKINGS : []) {
      const parts = groupBy(
        events.flatMap((cell) => unpackCell(cell, how)).filter(([, cell]) => cell),
        ([name]) => name,
      )
      const verbShare = (cells: [string, string][]) =>
        cells.filter(([, cell]) => wordingOf(cell).verb).length / events.length
      const event = [...parts].find(([, cells]) => verbShare(cells) > 0.8)?.[0]
      const isKey = ([name, cells]: [string, [string, string][]]) =>
        name !== event && 2 * cells.length > events.length && new Set(cells.map(([, cell]) => cell)).size > 1
      const key = [...parts].filter(isKey).map(([name]) => `${header}.${name}`)
      if (event && key.length > 0)
        return { unpack: { [header]: how }, columns: { event: [`${header}.${event}`], level: key } }
    }
  }
  return undefined
}
