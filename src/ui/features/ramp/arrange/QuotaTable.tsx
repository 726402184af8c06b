import { tally } from '#core/arrange/tally'
import type { Ramp } from '#core/ramp/ramp'
import { TierBadge } from '../../../components/TierBadge'
import { DataTable } from '../../../kit/DataTable'
import { NumberField } from '../../../kit/Field'
import { formatNumber } from '../../../kit/format'
import styles from './arrange.module.css'

interface QuotaTableProps {
  ramp: Ramp
  /** By rank, as are the quotas. */
  available: readonly number[]
  quotas: readonly number[]
  /** How much the quotas can grow in all. */
  room: number
  onChange: (quotas: number[]) => void
}

export function QuotaTable({
  ramp: { rubric, ranks, rules },
  available,
  quotas,
  room,
  onChange,
}: QuotaTableProps) {
  const held = tally(ranks, rules.top)
  return (
    <DataTable
      label="Quotas by tier"
      className={styles.quotas}
      rows={rubric.ladder}
      columns={[
        { header: 'Tier', cell: ({ id }) => <TierBadge ladder={rubric.ladder} tier={id} /> },
        { header: 'In track', numeric: true, cell: (_, rank) => formatNumber(held[rank]!) },
        {
          header: 'Available',
          numeric: true,
          cell: (_, rank) => (
            <span className={available[rank]! < quotas[rank]! ? styles.short : undefined}>
              {formatNumber(available[rank]!)}
            </span>
          ),
        },
        {
          header: 'To add',
          numeric: true,
          width: 88,
          cell: ({ label }, rank) => (
            <NumberField
              hideLabel
              integer
              label={`${label} to add`}
              min={0}
              max={quotas[rank]! + room}
              value={quotas[rank]!}
              onChange={(quota) => onChange(quotas.with(rank, quota))}
            />
          ),
        },
      ]}
    />
  )
}
