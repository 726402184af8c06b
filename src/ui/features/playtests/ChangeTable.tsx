import { useMemo } from 'react'
import { Link } from 'wouter'
import { makeCsv } from '#core/csv'
import type { ChangedLevel, PlaytestChanges } from '#project/playtest-changes'
import { Badge } from '../../kit/Badge'
import type { TableColumn } from '../../kit/table/useTableModel'
import { download } from '../../kit/transfer'
import { paths } from '../../routing/paths'
import { changeRecords, formatChange, VERDICTS } from './changeWords'
import { figureName, formatEstimate, formatInterval } from './ObservationFacts'
import { PagedTable } from './PagedTable'

type Column = TableColumn<ChangedLevel & { position: number }>

export function ChangeTable({ changes, gameId }: { changes: PlaytestChanges; gameId: string }) {
  const { levels, figure, adjusted } = changes
  const rows = useMemo(() => levels.map((level, at) => ({ ...level, position: at + 1 })), [levels])
  const side = (id: 'before' | 'after', header: string): Column[] => [
    {
      id,
      header,
      numeric: true,
      sortKey: (level) => level[id]?.value,
      cell: (level) => formatEstimate(figure, level[id]),
    },
    {
      id: `${id}Interval`,
      header: `95% interval ${id}`,
      numeric: true,
      hidden: !levels.some((level) => level[id]?.interval),
      cell: (level) => <span className="muted">{formatInterval(figure, level[id])}</span>,
    },
  ]
  const columns: Column[] = [
    {
      header: 'Level',
      cell: ({ item, name }) => (item ? <Link href={paths.item(item)}>{name}</Link> : name),
    },
    ...side('before', 'Before'),
    ...side('after', 'After'),
    {
      id: 'change',
      header: 'Change',
      numeric: true,
      sortKey: ({ change }) => change,
      cell: ({ change }) => formatChange(figure, change),
    },
    {
      id: 'verdict',
      header: 'Verdict',
      sortKey: ({ verdict }) => Object.keys(VERDICTS).indexOf(verdict),
      cell({ verdict }) {
        const { label, tone } = VERDICTS[verdict]
        return tone ? <Badge tone={tone}>{label}</Badge> : <span className="muted">{label}</span>
      },
    },
  ]
  return (
    <PagedTable
      title={`${figureName(figure, adjusted)} of each level`}
      label="Changes by level"
      {...{ rows, columns }}
      onSave={() => download(`${gameId}-changes.csv`, makeCsv(changeRecords(changes)), 'text/csv')}
    />
  )
}
