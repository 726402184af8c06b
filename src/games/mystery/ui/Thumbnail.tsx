import type { ItemViewProps } from '#ui/catalogue/view'
import { Miniature } from './board/FloorPlan'
import { useCase } from './cases'

export default function Thumbnail({ item }: Pick<ItemViewProps, 'item'>) {
  const mystery = useCase(item)
  return mystery ? <Miniature mystery={mystery} /> : null
}
