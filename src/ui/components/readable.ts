import type { Item } from '#core/item'
import { count } from '#core/text'
import { toast } from '../kit/toast'

/** The items that an export can write, each with its content. A toast counts the others. */
export function readable<T>(items: readonly Item[], noun: string, read: (item: Item) => T | undefined) {
  const found = items.flatMap((item) => {
    const content = read(item)
    return content ? [{ item, content }] : []
  })
  const lost = items.length - found.length
  if (lost > 0) toast(`Left out ${count(lost, noun)} that cannot be read.`, { tone: 'warning' })
  return found
}
