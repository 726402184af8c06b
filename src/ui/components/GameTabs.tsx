import { usedGames } from '#project/used-games'
import { useFindView } from '../catalogue/context'
import { formatNumber } from '../kit/format'
import { LinkTabs } from '../kit/Tabs'
import { useProject } from '../store/project'
import { listedItems } from '../store/standings'

interface GameTabsProps {
  current: string
  hrefOf: (gameId: string) => string
  /** Shows how many items each game has. */
  counted?: boolean
  /** Only the games of this type. */
  only?: string
}

/** A tab for each game that the project uses, for a screen that shows one at a time. */
export function GameTabs({ current, hrefOf, counted, only }: GameTabsProps) {
  const project = useProject()
  const findView = useFindView()
  const games = usedGames(project, current).filter(({ type }) => !only || type === only)
  const links = games.map(({ id, type, name }) => {
    const Icon = findView(type)?.icon
    const label = (
      <>
        {Icon && <Icon />}
        {name}{' '}
        {counted && (
          <span className="muted small numeric">{formatNumber(listedItems(project, id).length)}</span>
        )}
      </>
    )
    return { href: hrefOf(id), label, current: id === current }
  })
  return <LinkTabs label="Games" links={links} />
}
