import { useMemo } from 'react'
import { count } from '#core/text'
import { TierBadge } from '#ui/components/TierBadge'
import { Badge } from '#ui/kit/Badge'
import { Checkbox } from '#ui/kit/Choice'
import { DataTable, type Column } from '#ui/kit/DataTable'
import { formatNumber } from '#ui/kit/format'
import { Row, Stack } from '#ui/kit/Layout'
import { Notice } from '#ui/kit/Notice'
import { Stat } from '#ui/kit/Stat'
import type { Level } from '../engine/content'
import { rateRow } from '../engine/engine'
import { type TableModel } from '../engine/model'
import type { HeldGame } from '../engine/preview'
import { compareLevels, type CellChange, type Held } from '../engine/revision'
import { holdsAll } from '../engine/track-places'
import styles from './table.module.css'

export interface UpdateOptions {
  removeMissing?: boolean
  keepTracks?: boolean
}

interface ChangesProps {
  game: HeldGame
  levels: readonly Level[]
  model: TableModel
  options: UpdateOptions
  onOptions: (options: UpdateOptions) => void
}

interface Line {
  before?: Held
  after?: Held
  cells?: CellChange[]
}

const MAX_LINES = 200
const NO_TRACK = 'New levels will be in no track until you place them under Ramp.'

/** What a newer sheet changes, row by row. */
export function Changes({ game, levels, model, options, onOptions }: ChangesProps) {
  const { added, changed, missing, unchanged } = useMemo(
    () => compareLevels(game.levels, levels, model),
    [game, levels, model],
  )
  const lines = useMemo<Line[]>(
    () => [...changed, ...added.map((after) => ({ after })), ...missing.map((before) => ({ before }))],
    [added, changed, missing],
  )
  const columns: Column<Line>[] = [
    { header: 'Id', cell: ({ before, after }) => (after ?? before)?.id },
    { header: 'Name', cell: ({ before, after }) => (after ?? before)?.name },
    { header: 'Change', cell: (line) => <Change {...line} /> },
    {
      header: 'Before',
      width: 140,
      cell: ({ before }) => before && <Rated level={before} model={game.model} />,
    },
    { header: 'After', width: 140, cell: ({ after }) => after && <Rated level={after} model={model} /> },
  ]
  return (
    <Stack>
      <Row gap={6}>
        <Stat label="Changed" value={formatNumber(changed.length)} />
        <Stat label="New" value={formatNumber(added.length)} />
        <Stat label="Not in the sheet" value={formatNumber(missing.length)} />
        <Stat label="Unchanged" value={formatNumber(unchanged)} />
      </Row>
      {added.length > 0 &&
        (holdsAll(game.slots, game.levels) ? (
          <Checkbox
            label={`Put the ${count(added.length, 'new level')} into the main track`}
            hint={
              options.keepTracks
                ? NO_TRACK
                : 'Each goes to its place in the sheet. The other slots keep their order, pins and unlocks.'
            }
            checked={!options.keepTracks}
            onChange={(placed) => onOptions({ ...options, keepTracks: !placed })}
          />
        ) : (
          <Notice>
            {game.slots
              ? 'The main track holds only some of the game’s levels.'
              : 'The game has no main track.'}{' '}
            {NO_TRACK}
          </Notice>
        ))}
      {missing.length > 0 && (
        <Checkbox
          label={`Remove the ${count(missing.length, 'level')} that the sheet no longer has`}
          hint="Their overrides go with them. Their slots stay in the tracks, and are listed under Problems."
          checked={options.removeMissing ?? false}
          onChange={(removeMissing) => onOptions({ ...options, removeMissing })}
        />
      )}
      <DataTable
        label="Changes"
        columns={columns}
        rows={lines.slice(0, MAX_LINES)}
        empty="Every row is as the game has it."
      />
      {lines.length > MAX_LINES && (
        <p className="muted">And {count(lines.length - MAX_LINES, 'more row')}.</p>
      )}
    </Stack>
  )
}

function Change({ before, after, cells }: Line) {
  if (!cells)
    return after ? <Badge tone="success">New</Badge> : <Badge tone="warning">Not in the sheet</Badge>
  if (cells.length === 0 && before?.name === after?.name) return 'The sheet has caught up with your edit'
  const renaming = { column: 'Name', before: before?.name, after: after?.name }
  return (cells.length > 0 ? cells : [renaming]).map((cell) => (
    <div key={cell.column} className={styles.change}>
      {cell.column}: <del>{cell.before || 'empty'}</del> → <ins>{cell.after || 'empty'}</ins>
    </div>
  ))
}

function Rated({ level, model }: { level: Held; model: TableModel }) {
  const { score, tier } = rateRow(level.content, model)
  if (score === undefined) return <Badge tone="error">Invalid</Badge>
  return (
    <Row>
      <span className="numeric" style={{ minWidth: '3ch' }}>
        {score}
      </span>
      <TierBadge ladder={model.tiers} tier={tier} />
    </Row>
  )
}
