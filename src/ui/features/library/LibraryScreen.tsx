import clsx from 'clsx'
import {
  FolderInput,
  LayoutGrid,
  LibraryBig,
  PanelRightClose,
  PanelRightOpen,
  RefreshCw,
  Rows3,
  SearchX,
} from 'lucide-react'
import { useMemo } from 'react'
import type { Standing } from '#core/standing'
import { mean } from '#core/statistics/summary'
import { count } from '#core/text'
import type { ProjectGame } from '#project/project'
import { chosenGame } from '#project/used-games'
import { useView } from '../../catalogue/context'
import { AllowScript } from '../../components/AllowScript'
import { GameTabs } from '../../components/GameTabs'
import { NoGame } from '../../components/NoGame'
import { UnlessUnread } from '../../components/UnlessUnread'
import { Button, IconButton } from '../../kit/Button'
import { Segmented } from '../../kit/Choice'
import { formatNumber } from '../../kit/format'
import { Spacer } from '../../kit/Layout'
import { EmptyState } from '../../kit/Notice'
import { Page } from '../../kit/Page'
import { useShortcut } from '../../kit/shortcuts'
import { VirtualTable } from '../../kit/table/VirtualTable'
import { openDialog } from '../../routing/openDialog'
import { openImport } from '../../routing/openImport'
import { paths } from '../../routing/paths'
import { navigate, useQueryParam } from '../../routing/router'
import { takeOpenedIndex } from '../../store/lastListing'
import { useProject } from '../../store/project'
import { BulkBar } from './BulkBar'
import { clearFilters, FilterBar } from './FilterBar'
import { Gallery } from './Gallery'
import styles from './Library.module.css'
import { AddMenu, ExportMenu } from './menus'
import { Overview } from './Overview'
import { useListing } from './useListing'
import { ColumnsMenu, GroupMenu } from './ViewMenus'

const VIEWS = [
  { value: 'table', label: 'Table', icon: Rows3 },
  { value: 'gallery', label: 'Gallery', icon: LayoutGrid },
]

export default function LibraryScreen() {
  const [gameId] = useQueryParam('game')
  const game = useProject((project) => chosenGame(project, gameId))
  if (!game) return <NoGame title="Library" gameId={gameId} actions={<AddMenu />} />
  return (
    <UnlessUnread gameId={game.id} hrefOf={paths.library}>
      <Library key={game.id} game={game} />
    </UnlessUnread>
  )
}

function Library({ game }: { game: ProjectGame }) {
  const listing = useListing(game.id)
  const { table, standings, filters } = listing
  const { rows, selected } = table
  const { noun } = listing.rubric
  const [view, setView] = useQueryParam('view', 'table')
  const { Thumbnail, UpdateDialog } = useView(game.type) ?? {}
  const [summary, setSummary] = useQueryParam('summary', 'shown')
  const hasSummary = summary !== 'hidden'
  const isGallery = Thumbnail !== undefined && view === 'gallery'
  const selecting = selected.length > 0
  useShortcut('mod+a', table.selectAll, { label: 'Select every listed row' })

  const actions = (
    <>
      {Thumbnail && standings.length > 0 && (
        <Segmented label="View" value={view} onChange={setView} options={VIEWS} />
      )}
      {UpdateDialog && (
        <Button icon={RefreshCw} onClick={() => openDialog(UpdateDialog, { gameId: game.id })}>
          Update from a newer file
        </Button>
      )}
      <ExportMenu game={game} rows={selecting ? selected : rows} selected={selecting} />
      <AddMenu game={game} />
    </>
  )
  const groupHeading = (name: string | undefined, members: readonly Standing[]) => (
    <GroupHeading name={name || `No ${listing.grouping?.label}`} {...{ members, noun }} />
  )
  const noMatch = (
    <EmptyState
      icon={SearchX}
      title={`No ${noun} matches`}
      actions={<Button onClick={() => clearFilters(filters)}>Clear the search and filters</Button>}
    />
  )
  return (
    <Page title="Library" subject={[game.name]} actions={actions} fill>
      <GameTabs current={game.id} hrefOf={paths.library} counted />
      <AllowScript script={listing.rubric.script} />
      {standings.length === 0 ? (
        <NoItems game={game} noun={noun} />
      ) : (
        <>
          <FilterBar listing={listing} />
          <div className={clsx(styles.body, hasSummary && styles.summarised)}>
            <div className={styles.sheet} data-part="listing">
              <div className={styles.bar}>
                <p role="status">
                  {rows.length < standings.length && `${formatNumber(rows.length)} of `}
                  {count(standings.length, noun)}
                </p>
                <Spacer />
                <GroupMenu listing={listing} />
                {!isGallery && <ColumnsMenu listing={listing} />}
                <IconButton
                  size="sm"
                  icon={hasSummary ? PanelRightClose : PanelRightOpen}
                  label={hasSummary ? 'Hide the summary' : 'Show the summary'}
                  onClick={() => setSummary(hasSummary ? 'hidden' : 'shown')}
                />
              </div>
              {isGallery ? (
                <Gallery label={game.name} table={table} groupHeading={groupHeading} empty={noMatch} />
              ) : (
                <VirtualTable
                  label={game.name}
                  table={table}
                  startRow={() => takeOpenedIndex(rows)}
                  groupHeading={groupHeading}
                  onRowClick={({ item }) => navigate(paths.item(item))}
                  empty={noMatch}
                />
              )}
              {selecting && <BulkBar listing={listing} />}
            </div>
            {hasSummary && <Overview listing={listing} />}
          </div>
        </>
      )}
    </Page>
  )
}

function GroupHeading({ name, members, noun }: { name: string; members: readonly Standing[]; noun: string }) {
  const scores = useMemo(() => members.flatMap(({ rating }) => rating?.score ?? []), [members])
  return (
    <>
      <b className="truncate">{name}</b>{' '}
      <span className="muted small numeric">
        {count(members.length, noun)}
        {scores.length > 0 && ` · average score ${formatNumber(mean(scores), 0)}`}
      </span>
    </>
  )
}

function NoItems({ game, noun }: { game: ProjectGame; noun: string }) {
  const view = useView(game.type)
  const actions = (
    <>
      {view?.sources?.map(({ label, icon, Dialog }) => (
        <Button key={label} icon={icon} onClick={() => openDialog(Dialog)}>
          {label}
        </Button>
      ))}
      <Button icon={FolderInput} onClick={() => openImport()}>
        Import files
      </Button>
    </>
  )
  return (
    <EmptyState icon={view?.icon ?? LibraryBig} title={`No ${noun}s yet`} actions={actions}>
      Add some here, or drop files anywhere on the studio. Each one is measured as it arrives.
    </EmptyState>
  )
}
