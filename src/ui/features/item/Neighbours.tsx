import { ChevronDown, ChevronUp } from 'lucide-react'
import { useEffect, useMemo } from 'react'
import type { Item } from '#core/item'
import { itemKey } from '#project/project'
import { IconButton } from '../../kit/Button'
import { formatNumber } from '../../kit/format'
import { Row } from '../../kit/Layout'
import { useShortcut } from '../../kit/shortcuts'
import { paths, withQuery } from '../../routing/paths'
import { navigate, useQuery } from '../../routing/router'
import { useLastListing } from '../../store/lastListing'
import { currentProject, useProject } from '../../store/project'
import { listedItems } from '../../store/standings'

/** Previous and Next, through the list that the library last showed if the item is on it. */
export function Neighbours({ item: { game, id }, noun }: { item: Item; noun: string }) {
  // Only ids matter here, so the list is made again when items come or go, and not at each edit.
  const total = useProject((project) => project.items.size)
  const listed = useLastListing((listing) => listing.items)
  const query = useQuery()
  // oxlint-disable-next-line react/exhaustive-deps -- `total` stands for the project's items
  const list = useMemo(() => listAround({ game, id }, listed), [total, listed, game, id])
  useEffect(() => useLastListing.setState({ openedId: id }), [id])

  const at = list.findIndex((other) => other.id === id)
  function go(to: Item | undefined): void {
    const kept = { compare: query.get('compare') ?? '', average: query.get('average') ?? '' }
    if (to) navigate(withQuery(paths.item(to), kept))
  }
  useShortcut('k', () => go(list[at - 1]), { label: `Previous ${noun}` })
  useShortcut('j', () => go(list[at + 1]), { label: `Next ${noun}` })
  return (
    <Row gap={0} data-repeats>
      <span className="muted small numeric">
        {formatNumber(at + 1)} of {formatNumber(list.length)}&ensp;
      </span>
      <IconButton
        icon={ChevronUp}
        label={`Previous ${noun}`}
        keys="k"
        aria-disabled={at === 0}
        onClick={() => go(list[at - 1])}
      />
      <IconButton
        icon={ChevronDown}
        label={`Next ${noun}`}
        keys="j"
        aria-disabled={at === list.length - 1}
        onClick={() => go(list[at + 1])}
      />
    </Row>
  )
}

function listAround({ game, id }: Pick<Item, 'game' | 'id'>, listed: readonly Item[]): readonly Item[] {
  const project = currentProject()
  const onList = listed.length > 1 && listed.some((other) => other.id === id && other.game === game)
  return onList ? listed.filter((other) => project.items.has(itemKey(other))) : listedItems(project, game)
}
