import type { Item } from '#core/item'
import { levelSchema, originOf } from '../level'

/** Text grids or a Sokoban set, in the given order. Each level is written as it was read, but for painted rows. */
export function makeLevelText(items: readonly Item[]): string {
  const headers = new Set(items.flatMap((item) => originOf(item)?.header ?? []))
  return `${[...headers, ...items.map(levelText)].join('\n\n')}\n`
}

function levelText(item: Item): string {
  const { text, boardLines, rows: sourceRows, format } = originOf(item) ?? {}
  if (text !== undefined && !sourceRows) return text
  const rows = levelSchema.safeParse(item.content).data?.rows ?? []
  // An empty line would end the board.
  const board = rows.map((row) => (format === 'sokoban' && row.trim() === '' ? '-' : row))
  if (text === undefined || !boardLines) return [`; ${item.name}`, ...board].join('\n')
  const lines = text.split('\n')
  return [...lines.slice(0, boardLines[0]), ...board, ...lines.slice(boardLines[1])].join('\n')
}
