// A sheet with a row for each player and a column for each level.
import { median } from '#core/statistics/summary'
import { outcomeOf } from '../meanings'
import type { Recipe } from '../recipe'
import { isBlank } from '../sheet/cells'
import { matchColumns } from '../sheet/columns'
import { parseClock } from '../sheet/durations'
import { sampleCells, shareOf, type Column, type Table } from '../sheet/table'
import { holdsCodes } from './contents'
import { LAST_RESORT, PLAYTEST_HEADERS } from './headers'

export type MatrixCells = Exclude<NonNullable<Recipe['matrix']>, 'no'>

export interface Matrix {
  cells: MatrixCells
  player: Column
  levels: Column[]
}

const NO_LEVEL = /^(total|sum|average|mean|age)\b/i

const isResult = (cell: string) =>
  /^\d[\d.,]*(e[+-]?\d+| ?m?s)?$/i.test(cell.normalize('NFKC')) ||
  parseClock(cell) !== undefined ||
  outcomeOf(cell) !== undefined

export function matrixIn({ columns, lines }: Table, settled: Recipe): Matrix | undefined {
  if (settled.matrix === 'no' || (!settled.matrix && settled.columns?.level?.length)) return undefined
  const named = (headers: readonly string[] = []) => columns.filter(({ header }) => headers.includes(header))
  const found = matchColumns(
    columns.map(({ header }) => header),
    PLAYTEST_HEADERS,
  )
  const player = named(settled.columns?.player)[0] ?? columns[found.player ?? 0]!
  const results = columns.filter(
    (column) =>
      column !== player &&
      !NO_LEVEL.test(column.header) &&
      (shareOf(column, isResult) >= 0.8 || sampleCells(column).length === 0),
  )
  // Beside levels with numbers, a column without one is an age or a total.
  const numbered = results.filter(({ header }) => /\d/.test(header))
  const chosen = named(settled.columns?.level)
  const levels = chosen.length > 0 ? chosen : numbered.length > 0.6 * results.length ? numbered : results
  if (settled.matrix) return { cells: settled.matrix, player, levels }

  const hasOwnRows = player.values.length >= 0.9 * lines.length
  const isPerson = matchColumns([player.header], { player: LAST_RESORT.player }).player === 0
  const namesPlayers =
    found.player !== undefined ||
    (isPerson && levels.every((column) => shareOf(column, (cell) => !/^[\d.,]+$/.test(cell)) > 0.8)) ||
    (numbered.length >= 3 && (holdsCodes(player) || numbered.length >= 0.9 * results.length))
  const isField = (column: Column) => Object.values(found).includes(columns.indexOf(column))
  if (found.level !== undefined || !hasOwnRows || !namesPlayers || levels.length < 2 || levels.some(isField))
    return undefined
  const cells = levels.flatMap((column) => sampleCells(column, 50))
  const areFlags = cells.filter((cell) => outcomeOf(cell) !== undefined).length >= 0.95 * cells.length
  const areTries =
    cells.every((cell) => /^\d+$/.test(cell)) && cells.includes('1') && median(cells.map(Number)) <= 5
  return { cells: areFlags ? 'outcome' : areTries ? 'attempts' : 'time', player, levels }
}

/** The matrix as a log with a row for each filled cell, and the recipe that reads that. */
export function melt(
  table: Table,
  { cells, player, levels }: Matrix,
  settled: Recipe,
): { table: Table; settled: Recipe } {
  const filled = levels.map(({ values }) => values.map((cell) => !isBlank(cell)))
  const [rows, places]: [number[], number[]] = [[], []]
  for (let row = 0; row < table.lines.length; row++) {
    for (const [at, { codes }] of levels.entries()) {
      if (!filled[at]![codes[row]!]) continue
      rows.push(row)
      places.push(at)
    }
  }
  const known = new Map<string, number>()
  const codes = Int32Array.from(rows, (row, at) => {
    const { values, codes: own } = levels[places[at]!]!
    const cell = values[own[row]!]!
    if (!known.has(cell)) known.set(cell, known.size)
    return known.get(cell)!
  })
  const columns: Column[] = [
    { header: 'Player', values: player.values, codes: Int32Array.from(rows, (row) => player.codes[row]!) },
    { header: 'Level', values: levels.map(({ header }) => header), codes: Int32Array.from(places) },
    { header: 'Each cell', values: [...known.keys()], codes },
    // A count of attempts is that up to a win.
    ...(cells === 'attempts'
      ? [{ header: 'Won', values: [...known.keys()].map((cell) => (cell === '0' ? '0' : '1')), codes }]
      : []),
  ]
  return {
    table: { ...table, columns, lines: Int32Array.from(rows, (row) => table.lines[row]!) },
    settled: {
      levelOrder: 'file',
      ...settled,
      columns: {
        player: ['Player'],
        level: ['Level'],
        [cells]: ['Each cell'],
        ...(cells === 'attempts' && { wins: ['Won'] }),
      },
    },
  }
}
