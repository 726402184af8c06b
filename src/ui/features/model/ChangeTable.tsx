import { describeSide, type ModelChange } from '#core/model-changes'
import { DataTable } from '../../kit/DataTable'

const MAX_SHOWN_LENGTH = 36

function shown(change: ModelChange, side: 'before' | 'after') {
  const text = describeSide(change, side)
  return text.length > MAX_SHOWN_LENGTH ? <span title={text}>{text.slice(0, MAX_SHOWN_LENGTH)}…</span> : text
}

export function ChangeTable({
  changes,
  from,
  to,
}: {
  changes: readonly ModelChange[]
  from: string
  to: string
}) {
  return (
    <DataTable
      label="Changes to the model"
      rows={changes}
      maxHeight={280}
      empty="No value differs."
      columns={[
        { header: 'Setting', cell: ({ path, line }) => <code>{line ? `${path}, line ${line}` : path}</code> },
        {
          header: from,
          numeric: true,
          cell: (change) => <span className="muted">{shown(change, 'before')}</span>,
        },
        { header: to, numeric: true, cell: (change) => shown(change, 'after') },
      ]}
    />
  )
}
