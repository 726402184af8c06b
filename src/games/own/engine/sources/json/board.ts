import { isJsonObject } from '#core/json'
import { headerWords } from '#imports/sheet/columns'
import { cellsOf, type RowsOrCells } from '../matrix'
import { isPronounceable, isText, wordsIn } from '../text/lines'
import { entriesOf, valueAt, type Step } from './path'

const BOARD_KEY =
  /\b(board|grid|map|tilemap|rows|layout|tiles|cells|level|maze|field|matrix|terrain|pattern|puzzle|data|ascii|xsb|lines|plan)$/
/** Parts of a level that may have the shape of its board. */
const OTHER_KEY =
  /\b(solutions?|solved|answers?|hints?|tags|story|description|notes?|comments?|palette|colou?rs|path|moves|dialog(ue)?s?|enemies|spawns|waves|waypoints|positions|edges)\b/
const WIDTH_KEYS = ['width', 'cols', 'columns', 'w', 'gridWidth']
const HEIGHT_KEYS = ['height', 'rows', 'h', 'gridHeight']
const SIZE_KEYS = ['size', 'gridSize', 'dimensions']
const MAX_DEPTH = 8
/** A longer list holds levels or the things in one, but no layers. */
const SHORT_LIST = 8

export const isBoardKey = (key: string) => BOARD_KEY.test(headerWords(key))

/** The size that a level states beside its cells, or for want of any. */
export function statedSize(holder: unknown): { width?: number; height?: number } {
  const sizes = SIZE_KEYS.map((key) => valueAt(holder, [key]))
  const [width, height] = [WIDTH_KEYS, HEIGHT_KEYS].map((keys, axis) =>
    [
      ...[holder, ...sizes.filter(isJsonObject)].flatMap((each) => keys.map((key) => valueAt(each, [key]))),
      ...sizes.map((size) =>
        typeof size === 'object' ? (valueAt(size, [axis]) ?? valueAt(size, ['xy'[axis]!])) : size,
      ),
    ].find((value): value is number => typeof value === 'number' && value > 0 && Number.isFinite(value)),
  )
  return { width, height }
}

/** A value as a board, if it has the shape of one. Cells in one long run need the `holder` to state their width. */
export function asBoard(value: unknown, holder?: unknown): RowsOrCells | undefined {
  if ((typeof value !== 'string' && !Array.isArray(value)) || value.length === 0) return undefined
  const { width = 0, height = value.length / width } = holder === undefined ? {} : statedSize(holder)
  if (
    [width, height].every((side) => side > 1 && Number.isInteger(side)) &&
    width * height === value.length
  ) {
    const cells = Array.from<unknown>(value)
    const matrix = asMatrix(Array.from({ length: height }, (_, y) => cells.slice(y * width, (y + 1) * width)))
    if (matrix && !cells.includes('\n')) return matrix
  }
  if (typeof value === 'string') return asRows(linesOf(value))
  if (!value.every((row) => typeof row === 'string')) return asMatrix(value)
  // Strings with line breaks in them are boards, and no rows of one.
  const rows = value.map((row) => row.replace(/\r?\n$/, ''))
  return rows.some((row) => row.includes('\n')) ? undefined : asRows(rows)
}

function linesOf(text: string): string[] {
  const all = text.split(/\r?\n/)
  // A string in a program's source often ends in the indent of its closing quote.
  const isRow = (line: string) => line.trim() !== '' || (line !== '' && line.length === all.at(-2)?.length)
  const lines = all.slice(all.findIndex(Boolean), all.findLastIndex(isRow) + 1)
  if (lines.length > 1) return lines
  if (text.includes('#|')) return text.split('|')
  const isRectangle = (rows: string[]) =>
    rows.length > 2 && rows.every((row) => row.length > 1 && row.length === rows[0]!.length)
  return [text.split('|'), text.split('/')].find(isRectangle) ?? [lines[0] ?? text]
}

const asRows = (rows: string[]) => cellsOf(rows) ?? rows

function asMatrix(rows: readonly unknown[]): string[][] | undefined {
  if (!rows.every((row) => Array.isArray(row))) return undefined
  // Lists of rows are several boards, not one whose cells have long names.
  if (rows.every((row: unknown[]) => row.some((cell) => typeof cell === 'string' && isRowLike(cell))))
    return undefined
  const matrix = rows.map((row: unknown[]) => row.map(cellText))
  return matrix.every((row): row is string[] => !row.includes(undefined)) ? matrix : undefined
}

function isRowLike(text: string): boolean {
  const isName = /^(#[\da-f]{6}|[\p{L}\d][\p{L}\d _:-]*)$/iu.test(text) && !/^(.)\1\1|^\d{4}/.test(text)
  return text.length > 2 && !isName && !/^\p{Extended_Pictographic}\P{Extended_Pictographic}*$/u.test(text)
}

function cellText(cell: unknown): string | undefined {
  const kind = isJsonObject(cell) ? (cell.type ?? cell.kind ?? cell.tile ?? {}) : (cell ?? '')
  const isPlain = typeof kind === 'string' || typeof kind === 'number' || typeof kind === 'boolean'
  return isPlain ? String(kind) : undefined
}

/** Tags, lines of speech and coordinates have a board's shape too, so one under no telling key must look the part. */
function looksLikeBoard(board: RowsOrCells, isNamed: boolean, isList = false): boolean {
  const { length: width } = board[0]!
  const isRectangle = board.every((row) => row.length === width)
  const texts = board.filter((row) => typeof row === 'string')
  if (texts.length === 0) return isNamed ? width > 0 : board.length > 1 && width > 2 && isRectangle
  if (isText(texts) || texts.some((row) => /\w\.(json|txt|xsb|sok|png|tm[xj])$/.test(row))) return false
  if (texts.every((row) => /^#[\da-f]{6}$/i.test(row) && /\d/.test(row)) && !isNamed) return false
  if (board.length === 1) {
    const row = texts[0]!
    return isNamed && (/[#@~$]\W|\W[#@~$]|\.\.[^/]/.test(row) || (isList && !/^\p{L}\p{Ll}+$/u.test(row)))
  }
  if (isNamed) return true
  const hasSymbols = texts.some((row) => /[^\p{L}\p{N}\s_'!?,:/-]/u.test(row))
  const wordy = texts.filter((row) => wordsIn(row) > 0).length
  if (!isRectangle) return texts.some((row) => row.includes('##')) || (hasSymbols && 2 * wordy < texts.length)
  return wordy === 0 && (hasSymbols || (width > 2 && (board.length > 2 || !texts.every(isPronounceable))))
}

/** A table of numbers, such as a row for each enemy, is seldom of the size that its level states. */
function isOtherSize([first, ...rest]: RowsOrCells, holder: unknown): boolean {
  const { width, height } = statedSize(holder)
  const sides = [first!.length, rest.length + 1]
  return (
    typeof first !== 'string' && [width, height].some((side) => side !== undefined && !sides.includes(side))
  )
}

interface FoundBoard {
  path: Step[]
  /** Its key says that it is a board. */
  isNamed: boolean
}

/** Every place in a level that may be its board. An empty path is the level itself. */
export function boardsIn(value: unknown, path: Step[] = [], holder?: unknown): FoundBoard[] {
  if (typeof value !== 'string' && typeof value !== 'object') return []
  const key = path.findLast((step) => typeof step === 'string')
  if (key && OTHER_KEY.test(headerWords(key))) return []
  const isNamed = key !== undefined && isBoardKey(key)
  const board = asBoard(value, isNamed ? holder : undefined)
  if (board) {
    const isBoard =
      looksLikeBoard(board, isNamed || path.length === 0, isNamed && Array.isArray(value)) &&
      (isNamed || !isOtherSize(board, holder))
    return isBoard ? [{ path, isNamed }] : []
  }
  if (path.length >= MAX_DEPTH || (Array.isArray(value) && value.length > SHORT_LIST)) return []
  return entriesOf(value).flatMap(([step, child]) => boardsIn(child, [...path, step], value))
}

/** Whether a value could be a level: an object, or a board with nothing around it. */
export function isRecord(value: unknown): boolean {
  const board = asBoard(value)
  return board ? looksLikeBoard(board, true) : isJsonObject(value)
}
