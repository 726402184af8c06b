import type { Problem } from '#core/result'
import { count } from '#core/text'
import { quoted, unnamedColumn } from '#imports/sheet/columns'
import { exportedColumns } from '#imports/sheet/exported'
import { idColumn } from '#imports/sheet/ids'
import type { Sheet } from '#imports/sheet/sheet'
import type { Cell, Level } from './content'
import type { Key } from './identity'
import type { ValueColumn } from './values'

const MAX_ID_LENGTH = 200

export interface SheetLevel extends Level {
  line: number
}

/** A level for each row that has an id of its own. `values` reads the columns that may hold numbers. */
export function levelsOf(
  sheet: Sheet,
  key: Key,
  columns: readonly string[],
  values: ReadonlyMap<string, ValueColumn>,
) {
  const parts = [...key.world, ...key.id].map((column) => {
    const at = sheet.columns.indexOf(column)
    return { at, ...idColumn(sheet, at), last: undefined as string | undefined }
  })
  const nameAt = sheet.columns.indexOf(key.name ?? '')
  const kept = columns.map((header) => ({
    header,
    at: sheet.columns.indexOf(header),
    reader: values.get(header),
  }))
  const faults: Problem[] = []
  const levels = new Map<string, SheetLevel>()
  for (const [row, { line, cells }] of sheet.rows.entries()) {
    // A world may be named only in its first row.
    for (const part of parts)
      part.last = part.read(cells[part.at]!) ?? (part === parts.at(-1) ? undefined : part.last)
    const id =
      key.id.length === 0
        ? String(row + 1)
        : parts.at(-1)!.last && parts.flatMap(({ last }) => last ?? []).join('-')
    const fault = idFault(id, levels.get(id ?? '')?.line)
    if (!id || fault) {
      faults.push({ place: `line ${line}`, cause: `${fault}, so the row is left out` })
      continue
    }
    const content = kept.map(({ at, header, reader }): Cell => {
      const value = reader?.read(cells[at]!)
      return value === undefined ? [header, cells[at]!] : [header, cells[at]!, value]
    })
    const name = cells[nameAt]?.replace(/\s+/g, ' ') || id
    levels.set(id, { id, name, line, content: { cells: content } })
  }
  return { levels: [...levels.values()], notes: parts.flatMap(({ notes }) => notes), faults }
}

function idFault(id: string | undefined, earlierLine: number | undefined): string | undefined {
  if (!id) return 'There is no id'
  if (id.length > MAX_ID_LENGTH) return `The id is longer than ${count(MAX_ID_LENGTH, 'character')}`
  return earlierLine === undefined ? undefined : `The id ${quoted(id)} is already on line ${earlierLine}`
}

/** All but empty margins and the columns of an export. */
export function keptColumns(sheet: Sheet): string[] {
  const exported = exportedColumns(sheet)
  const isMargin = (column: string, at: number) =>
    column === unnamedColumn(at) && sheet.rows.every((row) => !row.cells[at])
  return sheet.columns.filter((column, at) => !isMargin(column, at) && !exported.includes(column))
}
