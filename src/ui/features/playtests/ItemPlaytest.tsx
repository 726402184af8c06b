import type { Item } from '#core/item'
import { figuresOf } from '#project/item-figures'
import { LinkButton } from '../../kit/Button'
import { withQuery } from '../../routing/paths'
import { useProject } from '../../store/project'
import { ObservedFigures } from './ObservedFigures'
import { viewPath } from './views'

/** How players did on one item. Nothing, if there are no results for it. */
export function ItemPlaytest({ item }: { item: Item }) {
  const figures = figuresOf(useProject(), item)
  const compare = (
    <LinkButton size="sm" variant="ghost" href={withQuery(viewPath(item.game, 'fit'), { item: item.id })}>
      Compare with its score
    </LinkButton>
  )
  return figures && <ObservedFigures figures={figures} actions={compare} />
}
