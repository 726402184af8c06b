import { Play, Trash2 } from 'lucide-react'
import { useMemo } from 'react'
import { labelOf } from '#core/term'
import { count } from '#core/text'
import { TierBadge } from '#ui/components/TierBadge'
import { Badge } from '#ui/kit/Badge'
import { Button, IconButton, LinkButton } from '#ui/kit/Button'
import { DataTable, type Column } from '#ui/kit/DataTable'
import { formatDateTime } from '#ui/kit/format'
import { Panel, Row } from '#ui/kit/Layout'
import { Notice } from '#ui/kit/Notice'
import { toast } from '#ui/kit/toast'
import { useProject } from '#ui/store/project'
import { RULESETS } from '../../engine/play/run'
import { gameName, type SavedGame } from '../../engine/play/savedGame'
import { itemWith, useReport, useSudokuRubric } from '../contract'
import { sudokuPaths } from '../paths'
import { clockTime } from './runs'
import { readSeconds, removeGames, useSavedGames } from './savedGames'

interface Listed {
  id: string
  game: SavedGame
  name: string
}

function discard(what: string, ...ids: string[]): void {
  toast(`Discarded ${what}.`, { action: { label: 'Undo', run: removeGames(...ids) } })
}

/** For a game that has no terms yet: the tier that it would get now. */
function CurrentTier({ givens }: { givens: string }) {
  const { ladder } = useSudokuRubric()
  return <TierBadge ladder={ladder} tier={useReport(givens).result?.tier ?? undefined} />
}

const RULESET: Column<Listed> = {
  header: 'Ruleset',
  cell: ({ game }) => labelOf(RULESETS, game.session.ruleset),
}
const TIME: Column<Listed> = { header: 'Time', numeric: true, cell: ({ id }) => clockTime(readSeconds(id)) }
const ACTIONS: Column<Listed> = {
  header: <span className="visually-hidden">Actions</span>,
  width: 140,
  cell: ({ id, game, name }) => (
    <Row justify="flex-end">
      <LinkButton size="sm" icon={Play} href={sudokuPaths.play({ givens: game.session.givens }, id)}>
        Resume <span className="visually-hidden">{name}</span>
      </LinkButton>
      <IconButton
        size="sm"
        icon={Trash2}
        label={`Discard ${name}`}
        onClick={() => discard(`the game of ${name}`, id)}
      />
    </Row>
  ),
}

const COLUMNS: Column<Listed>[] = [
  {
    header: 'Puzzle',
    cell: ({ game, name }) => (
      <Row>
        {name}
        {game.paused && <Badge>Paused</Badge>}
      </Row>
    ),
  },
  {
    header: 'Tier',
    cell: ({ game: { terms, session } }) =>
      terms ? (
        <TierBadge ladder={terms.contract.tiers} tier={terms.tier} />
      ) : (
        <CurrentTier givens={session.givens} />
      ),
  },
  RULESET,
  {
    header: 'Cells left',
    numeric: true,
    cell: ({ game }) => game.session.sheet.digits.split('0').length - 1,
  },
  TIME,
  { header: 'Last played', cell: ({ game: { playedAt } }) => (playedAt ? formatDateTime(playedAt) : '–') },
  ACTIONS,
]

export function UnreadableGames({ ids }: { ids: string[] }) {
  return (
    <Notice
      tone="warning"
      title={`${count(ids.length, 'unfinished game')} cannot be read`}
      actions={
        <Button size="sm" icon={Trash2} onClick={() => discard(count(ids.length, 'unreadable game'), ...ids)}>
          Discard
        </Button>
      }
    >
      Such a game is damaged, or was saved by a newer version of the studio. It is kept until you discard it.
    </Notice>
  )
}

/** Every game in progress, or in brief those of one puzzle. Nothing if there is none. */
export function UnfinishedGames({ givens }: { givens?: string }) {
  const { games, unsaved, unreadable } = useSavedGames()
  const items = useProject((project) => project.items)
  const rows = useMemo(
    () =>
      games.flatMap(({ id, game }): Listed[] => {
        const own = game.session.givens
        return givens && own !== givens
          ? []
          : [{ id, game, name: gameName(own, itemWith(items, own), game.terms) }]
      }),
    [games, givens, items],
  )
  return (
    <>
      {!givens && unreadable.length > 0 && <UnreadableGames ids={unreadable} />}
      {!givens && unsaved.length > 0 && (
        <Notice tone="warning" title={`${count(unsaved.length, 'game is', 'games are')} not saved`}>
          The browser’s storage is full or blocked. Keep this tab open, or discard other games to make room.
        </Notice>
      )}
      {rows.length > 0 && (
        <Panel
          flush
          title="Unfinished games"
          description="Kept in this browser until you finish or discard them."
        >
          <DataTable
            label="Unfinished games"
            columns={givens ? [RULESET, TIME, ACTIONS] : COLUMNS}
            rows={rows}
            rowKey={({ id }) => id}
            maxHeight={280}
          />
        </Panel>
      )}
    </>
  )
}
