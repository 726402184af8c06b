import clsx from 'clsx'
import { memo, type ComponentType, type ReactNode } from 'react'
import { Link } from 'wouter'
import type { Standing } from '#core/standing'
import type { ItemViewProps } from '../../catalogue/view'
import { StandingBadge } from '../../components/StandingBadge'
import { Boundary } from '../../kit/Boundary'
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
  Thumbnail: ComponentType<ItemViewProps>
  empty: ReactNode
}

export function Gallery({ label, table, Thumbnail, empty }: GalleryProps) {
  const { rows, query } = table
  if (rows.length === 0) return empty
  return (
    <VirtualGrid
      {...{ label, query }}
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
              <Picture Thumbnail={Thumbnail} standing={standing} />
            </Link>
            <Row justify="space-between">
              <Link href={paths.item(item)} className={clsx('truncate', styles.name)} title={item.name}>
                {item.name || item.id}
              </Link>
              <RowCheckbox table={table} row={standing} />
            </Row>
            <Row justify="space-between">
              <StandingBadge standing={standing} />
              <span className="numeric">{formatNumber(rating?.score)}</span>
            </Row>
          </>
        )
      }}
    </VirtualGrid>
  )
}

const Picture = memo(function Picture({
  Thumbnail,
  standing: { item, rating, rubric },
}: Pick<GalleryProps, 'Thumbnail'> & { standing: Standing }) {
  return (
    !item.unread && (
      <Boundary what="A thumbnail" resetKey={item} quiet>
        <Thumbnail {...{ item, rating, rubric }} />
      </Boundary>
    )
  )
})
