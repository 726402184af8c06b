import { Ellipsis, Link2, RefreshCw, ScrollText, Trash2 } from 'lucide-react'
import { useState } from 'react'
import type { Item } from '#core/item'
import { itemFindings } from '#core/item-findings'
import type { Standing } from '#core/standing'
import { capitalise } from '#core/text'
import { refreshLabels, removeItems } from '#project/edits/items'
import { itemKey, keyOf } from '#project/project'
import { standingOf } from '#project/standing'
import { useView } from '../../catalogue/context'
import { AllowScript } from '../../components/AllowScript'
import { NotFound } from '../../components/NotFound'
import { UnlessUnread } from '../../components/UnlessUnread'
import { Badge } from '../../kit/Badge'
import { Boundary } from '../../kit/Boundary'
import { Button, IconButton } from '../../kit/Button'
import { Split, Stack } from '../../kit/Layout'
import { Menu, MenuItem, MenuSeparator } from '../../kit/Menu'
import { Notice } from '../../kit/Notice'
import { Page } from '../../kit/Page'
import { useCommand } from '../../kit/screenCommands'
import { copyText } from '../../kit/transfer'
import { useHelp } from '../../routing/help'
import { paths } from '../../routing/paths'
import { linkTo, navigate, useRouteParams } from '../../routing/router'
import { useShowingGame } from '../../store/lastGame'
import { useLastListing } from '../../store/lastListing'
import { useProject } from '../../store/project'
import { useRating } from '../../store/ratings'
import { editWithUndo } from '../../store/undoable'
import { ItemPlaytest } from '../playtests/ItemPlaytest'
import { OverridePanel } from '../review/OverridePanel'
import { Breakdown } from './Breakdown'
import { Details } from './Details'
import { Neighbours } from './Neighbours'
import { Profile } from './Profile'
import { ScoreCard, VerdictNotices } from './Verdict'
import { Gates, TraceDialog } from './Working'

export default function ItemScreen() {
  const { game = '', id = '' } = useRouteParams<'game' | 'id'>()
  const item = useProject((project) => project.items.get(keyOf(game, id)))
  if (item) return <ItemPage item={item} />
  return (
    <UnlessUnread gameId={game}>
      <NotFound what="item">
        This project has nothing with the id “{id}”. It may have been deleted, or belong to another project.
      </NotFound>
    </UnlessUnread>
  )
}

function ItemPage({ item }: { item: Item }) {
  const project = useProject()
  const rating = useRating(item)
  const libraryHref = useLastListing(
    ({ gameId, href }) => (gameId === item.game && href) || paths.library(item.game),
  )
  const [tracing, setTracing] = useState(false)
  const standing = standingOf(project, item, rating)
  const { rubric } = standing
  const { noun } = rubric
  const { Stage, Actions, help } = useView(rubric.game.id) ?? {}
  const key = itemKey(item)
  useShowingGame(item.game)
  useHelp(help)
  useCommand('Show the solver’s trace', () => setTracing(true), { enabled: !item.unread })
  useCommand(`Delete this ${noun}`, remove)

  function remove(): void {
    navigate(libraryHref)
    editWithUndo(`Delete “${item.name}”`, (draft) => removeItems(draft, [key]), `Deleted “${item.name}”`)
  }

  const actions = (
    <>
      <Neighbours item={item} noun={noun} />
      {Actions && !item.unread && (
        <Boundary what="A button of this screen" resetKey={item} quiet>
          <Actions item={item} rating={rating} rubric={rubric} />
        </Boundary>
      )}
      <Menu trigger={<IconButton icon={Ellipsis} variant="secondary" label="More actions" />}>
        <MenuItem icon={ScrollText} disabled={Boolean(item.unread)} onSelect={() => setTracing(true)}>
          Show the solver’s trace
        </MenuItem>
        <MenuItem icon={Link2} onSelect={() => void copyText(linkTo(), 'Link')}>
          Copy link
        </MenuItem>
        <MenuSeparator />
        <MenuItem icon={Trash2} danger onSelect={remove}>
          Delete {noun}
        </MenuItem>
      </Menu>
    </>
  )
  const inspector = (
    <>
      <ScoreCard standing={standing} />
      {rubric.scoring.axes.length > 0 && <Profile item={item} rubric={rubric} vector={rating?.vector} />}
      <OverridePanel standing={standing} />
      <Details key={key} standing={standing} />
    </>
  )
  return (
    <Page
      title={item.name || item.id}
      parent={{ label: project.games.get(item.game)?.name ?? 'Library', href: libraryHref }}
      meta={item.class !== 'curated' && <Badge>{capitalise(item.class)}</Badge>}
      actions={actions}
    >
      <AllowScript script={rubric.script} />
      {rating && <VerdictNotices rating={rating} noun={noun} gameId={item.game} />}
      <LabelNotices standing={standing} />
      <Split inspector={inspector} inspectorWidth={320}>
        <ItemPlaytest item={item} />
        {Stage && !item.unread && (
          <Stack gap={4} data-part="stage">
            <Boundary key={key} what={`The picture of this ${noun}`} resetKey={item}>
              <Stage item={item} rating={rating} rubric={rubric} />
            </Boundary>
          </Stack>
        )}
        {rating?.parts && (
          <Breakdown gameId={item.game} rubric={rubric} rating={rating} onTrace={() => setTracing(true)} />
        )}
        {item.class === 'generated' && rating && rating.gates.length > 0 && <Gates gates={rating.gates} />}
      </Split>
      {tracing && <TraceDialog standing={standing} onClose={() => setTracing(false)} />}
    </Page>
  )
}

/** Where what the author stated disagrees with the measurement. */
function LabelNotices({ standing }: { standing: Standing }) {
  const refresh = () =>
    editWithUndo(
      'Refresh a label',
      (draft) => refreshLabels(draft, [itemKey(standing.item)]),
      'Refreshed the label',
    )
  const disagreements = itemFindings(standing).filter(
    ({ code }) => code === 'manifest/stale' || code === 'item/focus-unused',
  )
  return disagreements.map(({ code, message }) => (
    <Notice
      key={code}
      tone="warning"
      actions={
        code === 'manifest/stale' && (
          <Button size="sm" icon={RefreshCw} onClick={refresh}>
            Refresh the label
          </Button>
        )
      }
    >
      {message}
    </Notice>
  ))
}
