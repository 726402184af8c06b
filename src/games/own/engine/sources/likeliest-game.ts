import type { Item } from '#core/item'
import { PASTED_FILE } from '#imports/pasted'
import { levelSchema, originOf, type Level } from '../level'
import type { Recipe } from '../model'
import { fileNameOf } from './files'
import type { LevelSet } from './level-set'

export interface HeldGame {
  id: string
  items: readonly Item[]
  recipe?: Recipe
}

/** The game that a set is most likely a newer source of: one that has half of the smaller one's levels. */
export function likeliestGame(set: LevelSet, games: readonly HeldGame[]): string | undefined {
  const signs = set.levels.map(({ id, content, origin }) => signsOf(id, content, origin.file))
  const shares = games.map(({ items }) => {
    const held = new Set(
      items.flatMap((item) => {
        const level = levelSchema.safeParse(item.content).data
        return level ? signsOf(item.id, level, originOf(item)?.file) : []
      }),
    )
    const shared = signs.filter((ofLevel) => ofLevel.some((sign) => held.has(sign))).length
    return shared / Math.max(1, Math.min(items.length, signs.length))
  })
  return games[shares.indexOf(Math.max(0.5, ...shares))]?.id
}

/** A level is known by its board, or by its id within its file. An id alone is no sign: most sets have a level "1". */
function signsOf(id: string, { rows }: Level, file = ''): string[] {
  const fileName = fileNameOf(file).replace(/ ?\(\d+\)(?=\.\w+$)/, '')
  const isSaved = fileName !== '' && fileName !== PASTED_FILE
  return [...(rows.length > 0 ? [rows.join('\n')] : []), ...(isSaved ? [JSON.stringify([fileName, id])] : [])]
}
