import type { Item } from '#core/item'
import { levelSchema, originOf, type Level, type Origin } from '../../level'
import { cellsOf, separatorOf } from '../matrix'
import { isBlank } from '../text/lines'
import { dividersOf } from './dividers'

/**
 * Text grids or a Sokoban set, in the given order. Each level is written as it was read, but for painted rows.
 * `library` holds the levels that keep their files' headers.
 */
export function makeLevelText(
  items: readonly Item[],
  library = items,
  files = filesOf(items),
  valueOf = matrixValuesIn(library),
): string {
  const origins = library.map(originOf)
  // A level that a newer file no longer has may still hold the old header, and comes before the new one's.
  const headers = new Map(
    origins.flatMap((origin) =>
      origin?.header && files.has(origin.file) ? [[origin.file, origin.header]] : [],
    ),
  )
  const source = library.filter((_, at) => files.size === 1 && files.has(origins[at]?.file))
  const { foreign, after } = dividersOf(source, items)
  const texts = items.map((item, at) => {
    const lines = levelLines(item, valueOf, files.size > 1)
    const divider = after[at] ?? []
    // A rule that touches the level above it touches the next one too.
    const gap = divider[0] && at < items.length - 1 ? '\n' : '\n\n'
    return [...lines.slice(0, lines.length - (foreign.get(item) ?? 0)), ...divider].join('\n') + gap
  })
  return [...Array.from(new Set(headers.values()), (header) => `${header}\n\n`), ...texts].join('')
}

const filesOf = (items: readonly Item[]) => new Set(items.map((item) => originOf(item)?.file))

function levelLines(item: Item, valueOf: (symbol: string) => string, isJoined: boolean): string[] {
  const origin = originOf(item)
  const level = levelSchema.safeParse(item.content).data
  const { text, boardLines, rows: sourceRows, format, positional } = origin ?? {}
  if (text === undefined || !boardLines) return [`; ${item.name}`, ...writtenRows(level, format)]
  const lines = text.split('\n')
  const board = lines.slice(...boardLines)
  const separator = format === 'grid' ? separatorOf(board) : undefined
  const painted = () =>
    separator === undefined
      ? writtenRows(level, format)
      : (level?.rows ?? []).map((row) => Array.from(row, valueOf).join(separator))
  // A level that only its file named needs a name among others.
  const name = isJoined && !positional && board.length === lines.length ? [`; ${item.name}`] : []
  const [above, below] = [lines.slice(0, boardLines[0]), lines.slice(boardLines[1])]
  return [...name, ...above, ...(sourceRows ? painted() : board), ...below]
}

/** An empty line would end the board, so an empty row is a dash in Sokoban, and elsewhere as wide as the others. */
function writtenRows(level: Level | undefined, format: Origin['format'] | undefined): string[] {
  if (!level?.rows.some(isBlank)) return level?.rows ?? []
  return level.rows.map((row) =>
    format === 'sokoban' ? (isBlank(row) ? '-' : row) : row.padEnd(level.width),
  )
}

/** The value that a symbol stands for, in boards that are written as `0,12,1`. The levels are read when first asked. */
export function matrixValuesIn(library: readonly Item[]): (symbol: string) => string {
  let values: Map<string, string> | undefined
  return (symbol) => (values ??= matrixValues(library)).get(symbol) ?? symbol
}

function matrixValues(library: readonly Item[]): Map<string, string> {
  const values = new Map<string, string>()
  for (const item of library) {
    const {
      text = '',
      boardLines = [],
      rows = levelSchema.safeParse(item.content).data?.rows,
    } = originOf(item) ?? {}
    cellsOf(text.split('\n').slice(...boardLines))?.forEach((cells, y) =>
      Array.from(rows?.[y] ?? '').forEach((symbol, x) => values.set(symbol, cells[x] ?? symbol)),
    )
  }
  return values
}
