import { isJsonObject } from '#core/json'
import { headerWords } from '#imports/sheet/columns'
import { isText, wordsIn } from '../text/lines'
import { entriesOf, valueAt, type Step } from './path'

/** Rows of text, or rows of cells that have yet to get their symbols. */
export type JsonBoard = string[] | string[][]

const BOARD_KEY =
  /\b(board|grid|map|tilemap|rows|layout|tiles|cells|level|maze|field|matrix|terrain|pattern|puzzle|data|ascii|xsb)$/
/** Parts of a level that may have the shape of its board. */
const OTHER_KEY =
  /\b(solutions?|solved|answers?|hints?|tags|story|text|description|notes?|comments?|palette|colou?rs|path|moves|dialog(ue)?s?)\b/
const WIDTH_KEYS = ['width', 'cols', 'columns', 'w', 'gridWidth', 'size', 'gridSize']
const HEIGHT_KEYS = ['height', 'rows', 'h', 'gridHeight', 'size', 'gridSize']
const MAX_DEPTH = 8
/** A longer list holds levels or the things in one, but no layers. */
const SHORT_LIST = 8

export const isBoardKey = (key: string) => BOARD_KEY.test(headerWords(key))

/** The size that a level states beside its cells, or for want of any. */
export function statedSize(holder: unknown): { width?: number; height?: number } {
  const [width, height] = [WIDTH_KEYS, HEIGHT_KEYS].map((keys) =>
    keys
      .map((key) => valueAt(holder, [key]))
      .find((value): value is number => typeof value === 'number' && value > 0 && Number.isFinite(value)),
  )
  return { width, height }
}

/** A value as a board, if it has the shape of one. Cells in one long run need the `holder` to state their width. */
export function asBoard(value: unknown, holder?: unknown): JsonBoard | undefined {
  if ((typeof value !== 'string' && !Array.isArray(value)) || value.length === 0) return undefined
  const { width = 0, height = value.length / width } = statedSize(holder)
  if (
    [width, height].every((side) => side > 1 && Number.isInteger(side)) &&
    width * height === value.length
  ) {
    const cells = Array.from<unknown>(value)
    const matrix = asMatrix(Array.from({ length: height }, (_, y) => cells.slice(y * width, (y + 1) * width)))
    if (matrix && !cells.includes('\n')) return matrix
  }
  if (typeof value === 'string') return asRows(linesOf(value))
  return value.every((row) => typeof row === 'string') ? asRows(value) : asMatrix(value)
}

function linesOf(text: string): string[] {
  const lines = text.replace(/^[\r\n]+|(?<![\r\n])[\r\n]+$/g, '').split(/\r?\n/)
  return lines.length === 1 && text.includes('#|') ? text.split('|') : lines
}

/** Rows such as `0,1,1` and `w . w` are a matrix written as text. */
function asRows(rows: string[]): JsonBoard {
  const separator = [/^\d+(, ?\d+){2,}$/, /^\S( \S){3,}$/].some((form) => rows.every((row) => form.test(row)))
  return separator && rows.length > 1 ? rows.map((row) => row.split(/(?<=\d), ?| /)) : rows
}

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
function looksLikeBoard(board: JsonBoard, isNamed: boolean): boolean {
  const { length: width } = board[0]!
  const isRectangle = board.every((row) => row.length === width)
  const texts = board.filter((row) => typeof row === 'string')
  if (texts.length === 0) return isNamed ? width > 0 : board.length > 1 && width > 2 && isRectangle
  if (isText(texts) || texts.some((row) => /\w\.(json|txt|xsb|sok|png|tm[xj])$/.test(row))) return false
  if (board.length === 1) return isNamed && /#\W|\W#|\.\.[^/]/.test(texts[0]!)
  if (isNamed) return true
  const hasSymbols = texts.some((row) => /[^\p{L}\p{N}\s_'!?,:/-]/u.test(row))
  if (!isRectangle) return texts.some((row) => /##|\.\.[^/]/.test(row))
  return texts.every((row) => wordsIn(row) === 0) && (hasSymbols || (width > 2 && board.length > 2))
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
  if (board) return looksLikeBoard(board, isNamed || path.length === 0) ? [{ path, isNamed }] : []
  if (path.length >= MAX_DEPTH || (Array.isArray(value) && value.length > SHORT_LIST)) return []
  return entriesOf(value).flatMap(([step, child]) => boardsIn(child, [...path, step], value))
}

/** Whether a value could be a level: an object, or a board with nothing around it. */
export function isRecord(value: unknown): boolean {
  const board = asBoard(value)
  return board ? looksLikeBoard(board, true) : isJsonObject(value)
}
