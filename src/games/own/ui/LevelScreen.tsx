import { ScrollText } from 'lucide-react'
import { useMemo } from 'react'
import { contentOf } from '#core/game'
import type { Item } from '#core/item'
import { ratingFor } from '#core/rating'
import { itemKey, keyOf, rubricFor } from '#project/project'
import { AllowScript } from '#ui/components/AllowScript'
import { NotFound } from '#ui/components/NotFound'
import { UnlessUnread } from '#ui/components/UnlessUnread'
import { LinkButton } from '#ui/kit/Button'
import { EmptyState } from '#ui/kit/Notice'
import { Page } from '#ui/kit/Page'
import { useShortcut } from '#ui/kit/shortcuts'
import { paths } from '#ui/routing/paths'
import { navigate, useRouteParams } from '#ui/routing/router'
import { useProject } from '#ui/store/project'
import { useRating } from '#ui/store/ratings'
import { useScriptAllowed } from '#ui/store/scripts'
import type { Level } from '../engine/level'
import { game, OWN } from '../game'
import Actions from './Actions'
import { PaintMode } from './paint/PaintMode'
import { PlayMode } from './play/PlayMode'
import { rulesPath } from './rules/path'

/** One level, to play by hand or to paint. */
export default function LevelScreen() {
  const { game: gameId = '', id = '', mode } = useRouteParams<'game' | 'id' | 'mode'>()
  const item = useProject(({ games, items }) =>
    games.get(gameId)?.type === OWN ? items.get(keyOf(gameId, id)) : undefined,
  )
  const level = useMemo(() => contentOf(game, item), [item])
  if (mode !== 'play' && mode !== 'paint') return <NotFound />
  if (item && level && !item.unread) return <LevelPage key={itemKey(item)} {...{ item, level, mode }} />
  return (
    <UnlessUnread gameId={gameId}>
      <NotFound what="level">
        This project has no level to {mode} with the id “{id}”.
      </NotFound>
    </UnlessUnread>
  )
}

function LevelPage({ item, level, mode }: { item: Item; level: Level; mode: 'play' | 'paint' }) {
  const gameName = useProject(({ games }) => games.get(item.game)?.name)
  const rubric = useProject((project) => rubricFor(project, game, item.game))
  const rating = ratingFor(game, { rubric, rating: useRating(item) })
  const { rules } = rubric.model
  const allowed = useScriptAllowed(rubric.script)
  useShortcut('Escape', () => navigate(paths.item(item)), { label: 'Back to the level' })
  return (
    <Page
      fill
      title={mode === 'play' ? 'Play' : 'Paint'}
      subject={[gameName, item.name || item.id]}
      parent={{ label: item.name || item.id, href: paths.item(item) }}
      actions={<Actions {...{ item, rating, rubric }} current={mode} />}
    >
      <AllowScript script={rubric.script} />
      {mode === 'paint' && <PaintMode {...{ item, level, rating, rubric }} />}
      {mode === 'play' && rules && allowed && <PlayMode {...{ item, level, rating, rubric, rules }} />}
      {mode === 'play' && !rules && <NoRules item={item} />}
    </Page>
  )
}

function NoRules({ item }: { item: Item }) {
  const addRules = (
    <LinkButton variant="primary" href={rulesPath(item.game, item.id)}>
      Add rules
    </LinkButton>
  )
  return (
    <EmptyState icon={ScrollText} title="This game has no rules yet" actions={addRules}>
      Rules say which moves there are, and what wins.
    </EmptyState>
  )
}
