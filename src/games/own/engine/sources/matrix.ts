// Boards whose cells are numbers or words, in JSON or in text, and the symbols that stand for them.
import { isJsonObject } from '#core/json'
import { compareText } from '#core/text'

/** Rows of text, or rows of cells that have yet to get their symbols. */
export type RowsOrCells = string[] | string[][]

const LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ'
const USUAL_SYMBOLS: [RegExp, string][] = [
  [/^(|-1|false|empty|floor|none|blank|air)$/i, '.'],
  [/^(true|wall)$/i, '#'],
  [/^(player|hero)$/i, '@'],
  [/^(box|crate)$/i, '$'],
]
/** A long run of printable code points, for a game with more kinds of cell than there are letters. */
const FIRST_SPARE = 0x4e00

/** What every row must be like, and what parts its cells. */
const WRITTEN_MATRICES = [
  [/^-?\d+(, ?-?\d+){2,},?$/, /, ?/],
  [/^(?!.*\b0\d) *-?\d+( +-?\d+){2,}$/, / +/],
  [/^\S( \S){3,}$/, / /],
] as const

const isSymbol = (text: string) => /^.$/u.test(text)

/** The cells of rows such as `0,1,1` and `w . . w`, or of those that were copied from a spreadsheet. */
export function cellsOf(rows: readonly string[]): string[][] | undefined {
  if (rows.length < 2) return undefined
  if (rows[0]!.includes('\t')) {
    const cells = rows.map((row) => row.split('\t'))
    const isCell = (cell: string) => /^(.?|-?\d+)$/u.test(cell)
    return cells.every((row) => row.length > 1 && row.every(isCell)) ? cells : undefined
  }
  const separator = WRITTEN_MATRICES.find(([form]) => rows.every((row) => form.test(row)))?.[1]
  const cells = separator && rows.map((row) => row.split(separator).filter(Boolean))
  return cells?.every(({ length }) => length === cells[0]!.length) ? cells : undefined
}

/** What parts the cells of such rows, as the first has it. */
export function separatorOf(rows: readonly string[]): string | undefined {
  return cellsOf(rows) && /\t|, ?|(?<=\S) /.exec(rows[0]!)?.[0]
}

export function drawnRows(board: RowsOrCells, symbols: ReadonlyMap<string, string>): string[] {
  return board.map((row) => (typeof row === 'string' ? row : row.map((cell) => symbols.get(cell)).join('')))
}

/** One symbol for each value in the matrices. It depends on the values alone, and not on the levels' order. */
export function symbolsFor(boards: readonly RowsOrCells[]): Map<string, string> {
  const values = new Set<string>()
  for (const board of boards)
    for (const row of board) if (typeof row !== 'string') for (const cell of row) values.add(cell)
  const symbols = new Map([...values].filter(isSymbol).map((value) => [value, value]))
  const taken = new Set(symbols.keys())
  let spare = FIRST_SPARE
  for (const value of [...values].filter((each) => !isSymbol(each)).sort(compareText)) {
    const usual = USUAL_SYMBOLS.find(([words]) => words.test(value))?.[1] ?? LETTERS[Number(value) - 10] ?? ''
    const initial = /\p{L}/u.exec(value)?.[0] ?? ''
    let symbol = Array.from(usual + initial + initial.toUpperCase() + LETTERS).find(
      (each) => !taken.has(each),
    )
    while (!symbol || taken.has(symbol)) symbol = String.fromCodePoint(spare++)
    symbols.set(value, symbol)
    taken.add(symbol)
  }
  return symbols
}

/** What the symbols are called: by a legend in one of the `holders`, or else by the value that each stands for. */
export function symbolNamesIn(
  holders: readonly unknown[],
  symbols: ReadonlyMap<string, string>,
): Record<string, string> | undefined {
  const names = new Map(
    [...symbols].flatMap(([value, symbol]) =>
      value === symbol ? [] : [[symbol, value || 'empty'] as const],
    ),
  )
  const legends = holders.flatMap((holder) =>
    isJsonObject(holder) ? [holder.legend, holder.symbols, holder.tileTypes].filter(isJsonObject) : [],
  )
  for (const [key, entry] of legends.flatMap((legend) => Object.entries(legend))) {
    const value = isJsonObject(entry) ? (entry.name ?? entry.type) : entry
    if (typeof value !== 'string' && typeof value !== 'number') continue
    // A legend may be written either way round.
    const sides = [key, String(value)]
    const at = sides.findIndex((side) => symbols.has(side) || isSymbol(side))
    if (at >= 0) names.set(symbols.get(sides[at]!) ?? sides[at]!, sides[1 - at]!)
  }
  return names.size > 0 ? Object.fromEntries(names) : undefined
}
