import { Plus, Trash2 } from 'lucide-react'
import { decimal, toHundredths } from '#adaptive/hundredths'
import { MAX_BANDS } from '#adaptive/rule-shapes'
import { IconButton } from '#ui/kit/Button'
import { DataTable, type Column } from '#ui/kit/DataTable'
import { NumberField } from '#ui/kit/Field'
import { Row } from '#ui/kit/Layout'
import { removeBand, splitBand, type Bands } from '../../engine/activity-tables'
import styles from './controls.module.css'

interface BandTableProps {
  bands: Bands
  /** The parameters. */
  columns: Column<Bands[number]>[]
  onChange: (bands: Bands) => void
}

/** An activity's table, with a row for each band of difficulty. */
export function BandTable({ bands, columns, onChange }: BandTableProps) {
  const range: Column<Bands[number]> = {
    key: 'from',
    header: 'Difficulty',
    width: 150,
    cell: (band, at) => (
      <Row gap={2} className={styles.range}>
        <NumberField
          label={`From difficulty, band ${at + 1}`}
          hideLabel
          step={0.01}
          disabled={at === 0}
          value={band.from}
          onChange={(from) => onChange(bands.with(at, { ...band, from }))}
        />
        <span className="muted numeric">to {decimal(toHundredths(bands[at + 1]?.from ?? 1.01) - 1)}</span>
      </Row>
    ),
  }
  const actions: Column<Bands[number]> = {
    key: 'from actions',
    header: '',
    width: 72,
    cell(_, at) {
      const split = bands.length < MAX_BANDS ? splitBand(bands, at) : undefined
      return (
        <Row gap={0} justify="flex-end">
          <IconButton
            icon={Plus}
            size="sm"
            label={`Add a band after band ${at + 1}`}
            disabled={!split}
            onClick={() => split && onChange(split)}
          />
          <IconButton
            icon={Trash2}
            size="sm"
            label={`Remove band ${at + 1}`}
            disabled={bands.length === 1}
            onClick={() => onChange(removeBand(bands, at))}
          />
        </Row>
      )
    },
  }
  return (
    <DataTable
      label="Bands of difficulty"
      className={styles.bands}
      columns={[range, ...columns, actions]}
      rows={bands}
    />
  )
}
