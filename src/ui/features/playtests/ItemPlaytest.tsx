import type { Item } from '#core/item'
import { observedIn } from '#project/observed'
import { Badge } from '../../kit/Badge'
import { LinkButton } from '../../kit/Button'
import { Panel, Row } from '../../kit/Layout'
import { Facts } from '../../kit/Stat'
import { pathOf, withQuery } from '../../routing/paths'
import { useProject } from '../../store/project'
import { factsOf } from './ObservationFacts'

/** How players did on one item. Nothing, if there are no results for it. */
export function ItemPlaytest({ item }: { item: Item }) {
  const observed = useProject((project) => observedIn(project, item.game))
  const observation = observed?.byItem.get(item.id)
  if (!observed || !observation) return null
  const title = (
    <Row>
      Playtest
      {observed.playtest.simulated && <Badge tone="info">Simulated</Badge>}
      {observation.thin && <Badge tone="warning">Thin sample</Badge>}
    </Row>
  )
  const compare = (
    <LinkButton
      size="sm"
      variant="ghost"
      href={withQuery(pathOf('playtests', item.game, 'fit'), { item: item.id })}
    >
      Compare
    </LinkButton>
  )
  return (
    <Panel title={title} actions={compare}>
      <Facts facts={factsOf(observation)} />
    </Panel>
  )
}
