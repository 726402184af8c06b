import { headerWords, matchColumns, unnamedColumn } from '#imports/sheet/columns'
import { LEVEL_HEADERS, WORLD_HEADERS } from '#imports/sheet/ids'
import type { Sheet } from '#imports/sheet/sheet'
import type { Identity } from './model'

export const IDENTITY_HEADERS = {
  id: ['id', 'uid', 'uuid', 'slug', ...LEVEL_HEADERS, 'code', '#', 'no', 'nr', 'number'],
  name: [
    'name',
    'title',
    'level name',
    'level title',
    'display name',
    'stage name',
    'label',
    ...'nom nombre nome titel titre название 名前 名称'.split(' '),
  ],
  world: WORLD_HEADERS,
}

/** Guesses which columns name a row: by the usual headers, and failing those by what the columns hold. */
export function guessIdentity(sheet: Sheet): Identity {
  const { columns, rows } = sheet
  const cellsAt = (at: number) => rows.map((row) => row.cells[at] ?? '')
  const variety = (...ats: number[]) =>
    new Set(rows.map((row) => ats.map((at) => row.cells[at]).join('\0'))).size
  const isDistinct = (at: number) => variety(at) >= 0.8 * rows.length
  const isText = (at: number) =>
    cellsAt(at).every(
      (cell) => /\p{L}|^0\d|\d-\d/u.test(cell) && !/^\d[\d.,]* ?\p{L}{1,3}$|\dE[-+]/u.test(cell),
    )
  const isCount = (at: number) => cellsAt(at).every((cell, row, all) => Number(cell) === Number(all[0]) + row)
  const indices = columns.map((_, at) => at)

  const named = matchColumns(columns, IDENTITY_HEADERS)
  const id =
    named.id ??
    indices.find((at) => /\bid$/.test(headerWords(columns[at]!)) && isDistinct(at)) ??
    named.name ??
    indices.find((at) => isText(at) && isDistinct(at)) ??
    indices.find((at) => columns[at] === unnamedColumn(at) && isCount(at))
  const restarts = id !== undefined && named.world !== undefined && variety(id, named.world) > variety(id)
  const name =
    named.name ?? indices.find((at) => at !== id && /\b(name|title)$/.test(headerWords(columns[at]!)))
  const header = (at?: number) => (at === undefined ? undefined : columns[at])
  return { id: header(id), world: header(restarts ? named.world : undefined), name: header(name) }
}
