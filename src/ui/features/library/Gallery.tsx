import clsx from 'clsx'
import type { ReactNode } from 'react'
import { Link } from 'wouter'
import type { Standing } from '#core/standing'
import { BlockedMark } from '../../components/BlockedMark'
import { ItemPicture } from '../../components/ItemPicture'
import { StandingBadge } from '../../components/StandingBadge'
import { formatNumber } from '../../kit/format'
import { Row } from '../../kit/Layout'
import { RowCheckbox } from '../../kit/table/Table'
import type { TableModel } from '../../kit/table/useTableModel'
import { VirtualGrid } from '../../kit/table/VirtualGrid'
import { paths } from '../../routing/paths'
import { takeOpenedIndex } from '../../store/lastListing'
import styles from './Gallery.module.css'

interface GalleryProps {
  label: string
  table: TableModel<Standing>
  groupHeading: (name: string | undefined, members: readonly Standing[]) => ReactNode
  empty: ReactNode
}

export function Gallery({ label, table, groupHeading, empty }: GalleryProps) {
  const { rows, groups, query } = table
  if (rows.length === 0) return empty
  return (
    <VirtualGrid
      {...{ label, groups, groupHeading, query }}
      items={rows}
      keyOf={({ item }) => item.id}
      minCardWidth={168}
      rowHeight={196}
      startIndex={() => takeOpenedIndex(rows)}
      cardClassName={styles.card}
    >
      {(standing) => {
        const { item, rating } = standing
        return (
          <>
            <Link href={paths.item(item)} className={styles.picture} tabIndex={-1} aria-hidden>
              <ItemPicture standing={standing} />
            </Link>
            <Row justify="space-between">
              <Link href={paths.item(item)} className={clsx('truncate', styles.name)} title={item.name}>
                {item.name || item.id}
              </Link>
              <RowCheckbox table={table} row={standing} />
            </Row>
            <Row justify="space-between">
              <Row gap={1}>
                <StandingBadge standing={standing} />
                <BlockedMark standing={standing} compact />
              </Row>
              <span className="numeric">{formatNumber(rating?.score)}</span>
            </Row>
          </>
        )
      }}
    </VirtualGrid>
  )
}
