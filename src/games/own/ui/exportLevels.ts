import type { Item } from '#core/item'
import { download } from '#ui/kit/transfer'
import { originOf } from '../engine/level'
import { makeLevelText } from '../engine/sources/write'

export function exportLevels(items: readonly Item[]): void {
  const extension = items.every((item) => originOf(item)?.format === 'sokoban') ? 'xsb' : 'txt'
  download(`${items[0]?.game ?? 'levels'}.${extension}`, makeLevelText(items), 'text/plain')
}
