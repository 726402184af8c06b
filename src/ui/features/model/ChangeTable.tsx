import type { ModelChange } from '#core/model-changes'
import { DataTable } from '../../kit/DataTable'

const MAX_SHOWN_LENGTH = 36

function shown(value: unknown) {
  const text = JSON.stringify(typeof value === 'number' ? Number(value.toPrecision(8)) : value) ?? '–'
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
        { header: 'Setting', cell: ({ path }) => <code>{path}</code> },
        { header: from, numeric: true, cell: ({ before }) => <span className="muted">{shown(before)}</span> },
        { header: to, numeric: true, cell: ({ after }) => shown(after) },
      ]}
    />
  )
}
