import { quoted } from './columns'
import type { ColumnReader, Columns } from './numbers'

export const LEVEL_HEADERS = [
  ...['level', 'lvl', 'stage', 'puzzle', 'mission', 'map', 'pack', 'item', 'case'].flatMap((noun) =>
    ['id', 'key', 'code', '', 'number', 'num', 'no', 'nr', '#', 'index'].map((suffix) => `${noun} ${suffix}`),
  ),
  ...'niveau nivel nível livello poziom уровень 关卡 レベル ステージ 레벨'.split(' '),
]

export const WORLD_HEADERS = ['world', 'chapter', 'episode', 'zone', 'act', 'area'].flatMap((noun) =>
  ['id', '', 'number', 'no', 'name'].map((suffix) => `${noun} ${suffix}`),
)

const REFORMATTED = /^\d+[.,]0$|^\d([.,]\d+)?E\+0\d$/

/**
 * Reads ids as they were typed: 007 is not 7, and 1.10 is not 1.1. The one exception is a column in which
 * a program has rewritten every whole number as 7.0 or 7E+00.
 */
export function idColumn(sheet: Columns, at: number): ColumnReader<string> {
  const whole = (cell: string) => Number(cell.replace(',', '.'))
  const rewritten = (cell: string) => REFORMATTED.test(cell) && Number.isInteger(whole(cell))
  const cells = sheet.rows.map((row) => row.cells[at] ?? '').filter(Boolean)
  const [first] = cells
  if (first === undefined || !cells.every(rewritten)) return { read: (cell) => cell || undefined, notes: [] }
  return {
    read: (cell) => (rewritten(cell) ? String(whole(cell)) : cell || undefined),
    notes: [
      {
        place: `column ${quoted(sheet.columns[at] ?? '')}`,
        cause: `Ids such as ${quoted(first)} are read as whole numbers, such as ${whole(first)}`,
      },
    ],
  }
}

/** The id of a level whose number starts again in each world. */
export function worldLevelId(world: string | undefined, level: string): string {
  return world ? `${world}-${level}` : level
}

/** As people order ids: level 2 before level 10. The same in every locale. */
export function compareIds(a: string, b: string): number {
  const padded = (id: string) => id.toLowerCase().replace(/\d+/g, (digits) => digits.padStart(20, '0'))
  const [left, right] = [padded(a), padded(b)]
  return left === right ? Number(a > b) - Number(a < b) : left < right ? -1 : 1
}
