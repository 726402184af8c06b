import type { Item } from '#core/item'
import { itemsOf } from '#project/project'
import { download } from '#ui/kit/transfer'
import { currentProject } from '#ui/store/project'
import { originOf } from '../engine/level'
import { makeLevelText } from '../engine/sources/write/text'

export function exportLevels(items: readonly Item[]): void {
  const gameId = items[0]?.game ?? 'levels'
  const extension = items.every((item) => originOf(item)?.format === 'sokoban') ? 'xsb' : 'txt'
  download(`${gameId}.${extension}`, makeLevelText(items, itemsOf(currentProject(), gameId)), 'text/plain')
}
