import { useMemo } from 'react'
import { scoringOf } from '#core/metric-model'
import { tierOfScore } from '#core/scoring'
import { count } from '#core/text'
import { TierBadge } from '#ui/components/TierBadge'
import { Badge } from '#ui/kit/Badge'
import { Checkbox } from '#ui/kit/Choice'
import { DataTable, type Column } from '#ui/kit/DataTable'
import { formatNumber } from '#ui/kit/format'
import { Row, Stack } from '#ui/kit/Layout'
import { Stat } from '#ui/kit/Stat'
import { cellsOf } from '../engine/content'
import { type TableModel } from '../engine/model'
import { scoresOf } from '../engine/proposal'
import type { CellChange, Held, Revision } from '../engine/revision'
import styles from './table.module.css'

interface ChangesProps {
  revision: Revision
  modelBefore: TableModel
  model: TableModel
  removeMissing: boolean
  onRemoveMissing: (remove: boolean) => void
}

interface Line {
  before?: Held
  after?: Held
  cells?: CellChange[]
}

const MAX_LINES = 200

/** What a newer sheet changes, row by row. */
export function Changes({ revision, modelBefore, model, removeMissing, onRemoveMissing }: ChangesProps) {
  const { added, changed, missing, unchanged } = revision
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
      cell: ({ before }) => before && <Rated level={before} model={modelBefore} />,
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
      {missing.length > 0 && (
        <Checkbox
          label={`Remove the ${count(missing.length, 'level')} that the sheet no longer has`}
          hint="Their overrides go with them. Their slots stay in the tracks, and are listed under Problems."
          checked={removeMissing}
          onChange={onRemoveMissing}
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

function Change({ after, cells }: Line) {
  if (!cells)
    return after ? <Badge tone="success">New</Badge> : <Badge tone="warning">Not in the sheet</Badge>
  return cells.map((cell) => (
    <div key={cell.column} className={styles.change}>
      {cell.column}: <del>{cell.before || 'empty'}</del> → <ins>{cell.after || 'empty'}</ins>
    </div>
  ))
}

function Rated({ level, model }: { level: Held; model: TableModel }) {
  const [score = 0] = scoresOf(model, [cellsOf(level.content)])
  return (
    <Row>
      <span className="numeric" style={{ minWidth: '3ch' }}>
        {score}
      </span>
      <TierBadge ladder={model.tiers} tier={tierOfScore(scoringOf(model).tierBounds ?? [], score)} />
    </Row>
  )
}
