import { Play, Trash2 } from 'lucide-react'
import { labelOf } from '#core/term'
import { count } from '#core/text'
import { TierBadge } from '#ui/components/TierBadge'
import { Badge } from '#ui/kit/Badge'
import { IconButton, LinkButton } from '#ui/kit/Button'
import { DataTable, type Column } from '#ui/kit/DataTable'
import { formatDateTime } from '#ui/kit/format'
import { Panel, Row } from '#ui/kit/Layout'
import { Notice } from '#ui/kit/Notice'
import { toast } from '#ui/kit/toast'
import { puzzleId, puzzleName } from '../../engine/identity'
import { RULESETS } from '../../engine/play/run'
import type { SavedGame } from '../../engine/play/savedGame'
import { sudokuPaths } from '../paths'
import { clockTime } from './runs'
import { readSeconds, removeGame, useSavedGames } from './savedGames'

interface Listed {
  id: string
  game: SavedGame
}

const nameOf = ({ terms, session: { givens } }: SavedGame) =>
  terms?.name ?? puzzleName('Puzzle', puzzleId({ givens }))

function discard({ id, game }: Listed): void {
  toast(`Discarded the game of ${nameOf(game)}.`, { action: { label: 'Undo', run: removeGame(id) } })
}

const RULESET: Column<Listed> = {
  header: 'Ruleset',
  cell: ({ game }) => labelOf(RULESETS, game.session.ruleset),
}
const TIME: Column<Listed> = { header: 'Time', numeric: true, cell: ({ id }) => clockTime(readSeconds(id)) }
const ACTIONS: Column<Listed> = {
  header: <span className="visually-hidden">Actions</span>,
  width: 140,
  cell: ({ id, game }) => (
    <Row justify="flex-end">
      <LinkButton size="sm" icon={Play} href={sudokuPaths.play({ givens: game.session.givens }, id)}>
        Resume <span className="visually-hidden">{nameOf(game)}</span>
      </LinkButton>
      <IconButton
        size="sm"
        icon={Trash2}
        label={`Discard ${nameOf(game)}`}
        onClick={() => discard({ id, game })}
      />
    </Row>
  ),
}

const COLUMNS: Column<Listed>[] = [
  {
    header: 'Puzzle',
    cell: ({ game }) => (
      <Row>
        {nameOf(game)}
        {game.paused && <Badge>Paused</Badge>}
      </Row>
    ),
  },
  {
    header: 'Tier',
    cell: ({ game: { terms } }) => <TierBadge ladder={terms?.contract.tiers ?? []} tier={terms?.tier} />,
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

/** Every game in progress, or in brief those of one puzzle. Nothing if there is none. */
export function UnfinishedGames({ givens }: { givens?: string }) {
  const { games, unsaved, unreadable } = useSavedGames()
  const rows = games.filter(({ game }) => !givens || game.session.givens === givens)
  return (
    <>
      {!givens && unreadable > 0 && (
        <Notice tone="warning" title={`${count(unreadable, 'unfinished game')} cannot be read`}>
          Such a game is damaged, or was saved by a newer version of the studio. It is left as it is.
        </Notice>
      )}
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
