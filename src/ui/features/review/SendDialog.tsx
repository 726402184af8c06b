import { useState } from 'react'
import { count } from '#core/text'
import type { Packet } from '#project/review/packet'
import { Checkbox } from '../../kit/Choice'
import { DataTable, type Column } from '../../kit/DataTable'
import { Dialog } from '../../kit/Dialog'
import { Spacer } from '../../kit/Layout'
import { authorOf, type QueueRow } from './QueueView'
import { SendButtons } from './SendButtons'
import { StatusBadge, TierChange } from './Status'

interface SendDialogProps<Row> {
  what: Packet['kind']
  rows: readonly Row[]
  /** Those that start ticked. */
  proposed: readonly Row[]
  packetOf: (row: Row) => Packet | undefined
  onClose: () => void
}

const WORDS = {
  request: {
    title: 'Send requests to a reviewer',
    description: 'One link or file holds them all, each with its item and model, and opens in any browser.',
  },
  decision: {
    title: 'Send your decisions back',
    description: 'One link or file holds them all. They count once their author opens it and merges them.',
  },
}

/** Chooses what travels together. */
export function SendDialog<Row extends QueueRow>({
  what,
  rows,
  proposed,
  packetOf,
  onClose,
}: SendDialogProps<Row>) {
  const keysOf = (some: readonly Row[]) => new Set(some.map(({ key }) => key))
  const [ticked, setTicked] = useState(() => keysOf(proposed))
  const chosen = rows.filter(({ key }) => ticked.has(key))
  const all = chosen.length === rows.length
  const columns: Column<Row>[] = [
    {
      header: (
        <Checkbox
          label="Select all"
          checked={all}
          mixed={!all && chosen.length > 0}
          onChange={() => setTicked(keysOf(all ? [] : rows))}
        />
      ),
      cell: (row) => (
        <Checkbox
          label={row.standing.item.name}
          checked={ticked.has(row.key)}
          onChange={(on) => setTicked(keysOf(on ? [...chosen, row] : chosen.filter((one) => one !== row)))}
        />
      ),
    },
    { header: 'Author', cell: authorOf },
    what === 'request'
      ? { header: 'Move', cell: ({ standing }) => <TierChange standing={standing} /> }
      : { header: 'Status', cell: ({ standing }) => <StatusBadge standing={standing} received /> },
  ]
  const footer = (
    <>
      <span role="status" className="muted">
        {count(chosen.length, what)} selected
      </span>
      <Spacer />
      <SendButtons
        key={[...ticked].join()}
        what={what}
        disabled={chosen.length === 0}
        packets={() => chosen.flatMap((row) => packetOf(row) ?? [])}
      />
    </>
  )
  return (
    <Dialog {...WORDS[what]} size="lg" footer={footer} onClose={onClose}>
      <DataTable label="What to send" columns={columns} rows={rows} rowKey={({ key }) => key} />
    </Dialog>
  )
}
