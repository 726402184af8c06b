import type { Item } from '#core/item'
import { paths } from '#ui/routing/paths'

export function modePath(item: Item, mode: 'play' | 'paint'): string {
  return `${paths.item(item)}/${mode}`
}
