import {
  ChevronDown,
  Download,
  FileArchive,
  FileDown,
  FolderInput,
  Plus,
  Sheet,
  TrendingUp,
} from 'lucide-react'
import { Fragment } from 'react'
import type { Item } from '#core/item'
import { messageOf } from '#core/result'
import { count, excerpt, slug } from '#core/text'
import { inTrackOrder } from '#core/track'
import { metricsSheet, ratingsSheet } from '#project/metrics-sheet'
import { keyOf, rubricIn, type ProjectGame } from '#project/project'
import { mainTrackOf, standingOf } from '#project/standing'
import { usePageCatalogue, useView } from '../../catalogue/context'
import { offeredViews } from '../../catalogue/offers'
import { Button } from '../../kit/Button'
import { Menu, MenuItem, MenuLabel, MenuSeparator } from '../../kit/Menu'
import { toast } from '../../kit/toast'
import { download } from '../../kit/transfer'
import { openDialog } from '../../routing/openDialog'
import { openImport } from '../../routing/openImport'
import { paths } from '../../routing/paths'
import { navigate, useQueryParam } from '../../routing/router'
import { currentProject, useProject } from '../../store/project'
import { settledRatings } from '../../store/ratings'
import { openExport } from '../export/open'
import { exportZip } from '../projects/actions'

/** The ways to add items, this game's first. */
export function AddMenu({ game }: { game?: ProjectGame }) {
  const views = offeredViews(useProject(), usePageCatalogue().views, game?.id).toSorted(
    (a, b) => Number(b.game.id === game?.type) - Number(a.game.id === game?.type),
  )
  return (
    <Menu
      trigger={
        <Button variant={game ? 'primary' : 'secondary'} icon={Plus}>
          Add <ChevronDown />
        </Button>
      }
    >
      {views.map(({ game: { id, name }, sources = [] }) => (
        <Fragment key={id}>
          {sources.length > 0 && <MenuLabel>{name}</MenuLabel>}
          {sources.map(({ label, icon, Dialog }) => (
            <MenuItem key={label} icon={icon} onSelect={() => openDialog(Dialog)}>
              {label}
            </MenuItem>
          ))}
        </Fragment>
      ))}
      <MenuSeparator />
      <MenuItem icon={FolderInput} onSelect={() => openImport()}>
        Import a folder, zip or files
      </MenuItem>
      <MenuItem icon={Plus} onSelect={() => navigate(paths.addGame)}>
        Add a game…
      </MenuItem>
    </Menu>
  )
}

interface ExportMenuProps {
  game: ProjectGame
  /** The selected items, or else all that are listed. */
  rows: readonly { item: Item }[]
  selected: boolean
}

export function ExportMenu({ game, rows, selected }: ExportMenuProps) {
  const { scoring, noun } = rubricIn(currentProject(), game.id)
  const view = useView(game.type)
  const [trackId] = useQueryParam('track')
  const track = useProject(({ tracks }) => tracks.get(keyOf(game.id, trackId)))
  const items = () =>
    inTrackOrder(
      rows.map(({ item }) => item),
      track,
      ({ id }) => id,
    )
  const exports = view?.exports?.filter(({ suits }) => !suits || rows.every(({ item }) => suits(item)))

  async function saveSheet(name: string, sheetOf: typeof metricsSheet): Promise<void> {
    const wanted = items()
    const { makeCsv } = await import('#core/csv')
    const ratings = await settledRatings()
    const standings = wanted.map((item) => standingOf(currentProject(), item, ratings(item)))
    download(`${slug(game.name) || game.id}-${name}.csv`, makeCsv(sheetOf(scoring, standings)), 'text/csv')
  }

  const attempt = (work: () => Promise<unknown>) => () => {
    work().catch((error: unknown) =>
      toast(`The export failed: ${messageOf(error)}`, {
        tone: 'error',
      }),
    )
  }
  const shipped = track ?? mainTrackOf(currentProject(), game.id)
  const disabled = rows.length === 0
  return (
    <Menu
      trigger={
        <Button icon={Download}>
          Export <ChevronDown />
        </Button>
      }
    >
      <MenuLabel>
        {count(rows.length, `${selected ? 'selected' : 'listed'} ${noun}`)}
        {track && `, in the order of “${excerpt(track.title)}”`}
      </MenuLabel>
      <MenuItem icon={Sheet} disabled={disabled} onSelect={attempt(() => saveSheet('ratings', ratingsSheet))}>
        Tiers and scores as CSV
      </MenuItem>
      <MenuItem icon={Sheet} disabled={disabled} onSelect={attempt(() => saveSheet('metrics', metricsSheet))}>
        Raw metrics as CSV
      </MenuItem>
      {exports?.map(({ label, run }) => (
        <MenuItem
          key={label}
          icon={FileDown}
          disabled={disabled}
          onSelect={attempt(() => run(items(), track))}
        >
          {label}
        </MenuItem>
      ))}
      <MenuSeparator />
      {shipped && (
        <MenuItem icon={TrendingUp} onSelect={() => openExport(shipped)}>
          The track “{excerpt(shipped.title)}”…
        </MenuItem>
      )}
      <MenuItem icon={FileArchive} onSelect={attempt(exportZip)}>
        The whole project as a zip
      </MenuItem>
    </Menu>
  )
}
