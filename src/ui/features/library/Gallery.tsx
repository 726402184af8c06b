import clsx from 'clsx'
import { memo, type ComponentType, type ReactNode } from 'react'
import { Link } from 'wouter'
import type { Standing } from '#core/standing'
import type { ItemViewProps } from '../../catalogue/view'
import { StandingBadge } from '../../components/StandingBadge'
import { Boundary } from '../../kit/Boundary'
import { useWidth } from '../../kit/charts/useWidth'
import { formatNumber } from '../../kit/format'
import { Row } from '../../kit/Layout'
import { RowCheckbox } from '../../kit/table/Table'
import type { TableModel } from '../../kit/table/useTableModel'
import { useVirtualRows } from '../../kit/table/useVirtualRows'
import { paths } from '../../routing/paths'
import { takeOpenedIndex } from '../../store/lastListing'
import styles from './Gallery.module.css'

const MIN_CARD_WIDTH = 168
const ROW_HEIGHT = 196

interface GalleryProps {
  label: string
  table: TableModel<Standing>
  Thumbnail: ComponentType<ItemViewProps>
  empty: ReactNode
}

export function Gallery({ empty, ...cards }: GalleryProps) {
  const [box, width] = useWidth()
  return (
    <div ref={box} className={styles.gallery}>
      {cards.table.rows.length === 0
        ? empty
        : width > 0 && <Cards {...cards} perRow={Math.max(1, Math.floor(width / MIN_CARD_WIDTH))} />}
    </div>
  )
}

function Cards({ label, table, Thumbnail, perRow }: Omit<GalleryProps, 'empty'> & { perRow: number }) {
  const { rows, query } = table
  const { scroller, virtualizer, first, end } = useVirtualRows({
    count: Math.ceil(rows.length / perRow),
    rowHeight: ROW_HEIGHT,
    query,
    startRow: () => Math.floor(takeOpenedIndex(rows) / perRow),
  })
  const layout = {
    height: virtualizer.getTotalSize(),
    paddingTop: first * ROW_HEIGHT,
    gridTemplateColumns: `repeat(${perRow}, minmax(0, 1fr))`,
    gridAutoRows: ROW_HEIGHT,
  }
  return (
    <div ref={scroller} className={styles.scroller}>
      <ul aria-label={label} style={layout}>
        {rows.slice(first * perRow, end * perRow).map((standing, at) => {
          const { item, rating } = standing
          return (
            <li key={item.id} aria-posinset={first * perRow + at + 1} aria-setsize={rows.length}>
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
            </li>
          )
        })}
      </ul>
    </div>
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
