import type { Item } from '#core/item'
import { levelSchema, originOf, type Level } from '../level'
import { isBlank } from './text/lines'

/** Text grids or a Sokoban set, in the given order. Each level is written as it was read, but for painted rows. */
export function makeLevelText(items: readonly Item[]): string {
  const headers = new Set(items.flatMap((item) => originOf(item)?.header ?? []))
  return [...headers, ...items.map(levelText)].map((text) => `${text}\n\n`).join('')
}

function levelText(item: Item): string {
  const { text, boardLines, rows: sourceRows, format } = originOf(item) ?? {}
  if (text !== undefined && !sourceRows) return text
  const board = writtenRows(levelSchema.safeParse(item.content).data, format === 'sokoban')
  if (text === undefined || !boardLines) return [`; ${item.name}`, ...board].join('\n')
  const lines = text.split('\n')
  return [...lines.slice(0, boardLines[0]), ...board, ...lines.slice(boardLines[1])].join('\n')
}

/** An empty line would end the board, so an empty row is a dash in Sokoban, and elsewhere as wide as the others. */
function writtenRows(level: Level | undefined, isSokoban: boolean): string[] {
  if (!level?.rows.some(isBlank)) return level?.rows ?? []
  return level.rows.map((row) => (isSokoban ? (isBlank(row) ? '-' : row) : row.padEnd(level.width)))
}
