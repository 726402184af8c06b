import { isJsonObject } from '#core/json'
import { headerWords } from '#imports/sheet/columns'
import { wordsIn } from '../text/lines'
import { entriesOf, type Path, type Step } from './path'

/** Rows of text, or rows of cells that have yet to get their symbols. */
export type JsonBoard = string[] | string[][]

const BOARD_KEY =
  /\b(board|grid|map|tilemap|rows|layout|tiles|cells|level|maze|field|matrix|terrain|pattern|puzzle|lines|data|ascii|xsb)$/
/** Parts of a level that may be drawn like its board. */
const OTHER_KEY =
  /\b(solutions?|solved|answers?|hints?|tags|story|text|description|notes?|comments?|palette|path|moves|dialog(ue)?s?|messages?|tutorial)\b/
const MAX_DEPTH = 6
const SHORT_LIST = 8

export const isBoardKey = (key: unknown) => typeof key === 'string' && BOARD_KEY.test(headerWords(key))

/** The size that a level states beside its cells, or for want of any. */
export function statedSize(holder: unknown): { width?: number; height?: number } {
  const under = (names: RegExp) =>
    entriesOf(isJsonObject(holder) ? holder : {}).flatMap(([key, value]) =>
      typeof value === 'number' && value > 0 && Number.isFinite(value) && names.test(String(key))
        ? value
        : [],
    )[0]
  const size = under(/^((grid|board)_?)?size$/i)
  return {
    width: under(/^((grid|board|map)_?)?(width|w|cols|columns)$/i) ?? size,
    height: under(/^((grid|board|map)_?)?(height|h|rows)$/i) ?? size,
  }
}

/** A value as a board, if it has the shape of one. Cells in one long run need the `holder` to state their width. */
export function asBoard(value: unknown, holder?: unknown): JsonBoard | undefined {
  if (typeof value !== 'string' && !Array.isArray(value)) return undefined
  if (value.length === 0) return undefined
  const { width = 0, height = value.length / width } = statedSize(holder)
  if (width > 1 && Number.isInteger(width) && Number.isInteger(height) && width * height === value.length) {
    const cells = Array.from<unknown>(value)
    const rows = Array.from({ length: height }, (_, y) => cells.slice(y * width, (y + 1) * width))
    const matrix = height > 1 && !cells.includes('\n') && asBoard(rows)
    if (matrix) return matrix
  }
  if (typeof value === 'string') return value.replace(/^[\r\n]+|(?<![\r\n])[\r\n]+$/g, '').split(/\r?\n/)
  if (value.every((row) => typeof row === 'string')) return value
  if (!value.every((row) => Array.isArray(row))) return undefined
  const matrix = value.map((row: unknown[]) => row.map(cellText))
  return matrix.every((row): row is string[] => !row.includes(undefined)) ? matrix : undefined
}

function cellText(cell: unknown): string | undefined {
  const kind = isJsonObject(cell) ? (cell.type ?? cell.kind ?? cell.tile ?? {}) : (cell ?? '')
  return typeof kind === 'string' || typeof kind === 'number' || typeof kind === 'boolean'
    ? String(kind)
    : undefined
}

/** Tags, lines of dialogue and coordinates have a board's shape too, so one under no telling key must look the part. */
function looksLikeBoard(board: JsonBoard, isNamed: boolean): boolean {
  const { length: width } = board[0]!
  const isRectangle = board.every((row) => row.length === width)
  const texts = board.filter((row) => typeof row === 'string')
  if (texts.length === 0) return isNamed ? width > 0 : board.length > 1 && width > 2 && isRectangle
  if (
    texts.some(
      (row) =>
        wordsIn(row) > 2 || (/\w\.[a-z]{3,4}$/.test(row) && !isRectangle) || /\w\.(json|txt|png)$/.test(row),
    )
  )
    return false
  const hasSymbols = texts.some((row) => /[^\p{L}\p{N}\s_'!?,:/-]/u.test(row))
  if (board.length === 1) return isNamed && /[#.]\W|\W[#.]/.test(texts[0]!)
  if (isNamed) return isRectangle || hasSymbols || texts.every((row) => wordsIn(row) === 0)
  return (
    texts.every((row) => wordsIn(row) === 0) && (hasSymbols || (isRectangle && width > 2 && board.length > 2))
  )
}

export interface FoundBoard {
  path: Step[]
  /** Higher for a likelier one. */
  rank: number
}

/** Every place in a level, or the level itself, that may be its board. */
export function boardsIn(value: unknown, path: Step[] = [], holder?: unknown): FoundBoard[] {
  const keys = path.filter((step) => typeof step === 'string')
  if (keys.length > 0 && OTHER_KEY.test(headerWords(keys.at(-1)!))) return []
  const isNamed = path.length === 0 || isBoardKey(keys.at(-1))
  const board = asBoard(value, isNamed ? holder : undefined)
  if (board)
    return looksLikeBoard(board, isNamed) ? [{ path, rank: Number(isNamed) + Number(!inList(path)) }] : []
  if (path.length >= MAX_DEPTH || (Array.isArray(value) && value.length > SHORT_LIST)) return []
  return entriesOf(value).flatMap(([step, child]) =>
    typeof child === 'number' ? [] : boardsIn(child, [...path, step], value),
  )
}

export const inList = (path: Path) => path.some((step) => typeof step === 'number')
