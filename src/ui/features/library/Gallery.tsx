import { useVirtualizer } from '@tanstack/react-virtual'
import clsx from 'clsx'
import { memo, useRef, type ComponentType, type ReactNode } from 'react'
import { Link } from 'wouter'
import type { Standing } from '#core/standing'
import type { ItemViewProps } from '../../catalogue/view'
import { StandingBadge } from '../../components/StandingBadge'
import { Boundary } from '../../kit/Boundary'
import { useWidth } from '../../kit/charts/useWidth'
import choice from '../../kit/Choice.module.css'
import { formatNumber } from '../../kit/format'
import { Row } from '../../kit/Layout'
import { paths } from '../../routing/paths'
import styles from './Gallery.module.css'
import { useScrollStart } from './useScrollStart'
import type { Selection } from './useSelection'

const MIN_CARD_WIDTH = 168
const ROW_HEIGHT = 196

interface GalleryProps {
  label: string
  rows: readonly Standing[]
  Thumbnail: ComponentType<ItemViewProps>
  selection: Selection
  empty: ReactNode
}

export function Gallery({ empty, ...cards }: GalleryProps) {
  const [box, width] = useWidth()
  return (
    <div ref={box} className={styles.gallery}>
      {cards.rows.length === 0
        ? empty
        : width > 0 && <Cards {...cards} perRow={Math.max(1, Math.floor(width / MIN_CARD_WIDTH))} />}
    </div>
  )
}

function Cards({
  label,
  rows,
  Thumbnail,
  selection,
  perRow,
}: Omit<GalleryProps, 'empty'> & { perRow: number }) {
  const scroller = useRef<HTMLDivElement>(null)
  // oxlint-disable-next-line react/incompatible-library -- the virtualiser's answers are read afresh on each render
  const virtualizer = useVirtualizer({
    count: Math.ceil(rows.length / perRow),
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
  })
  useScrollStart(scroller, rows, (index) => Math.floor(index / perRow) * ROW_HEIGHT)
  const inView = virtualizer.getVirtualItems()
  const first = (inView[0]?.index ?? 0) * perRow
  const layout = {
    height: virtualizer.getTotalSize(),
    paddingTop: inView[0]?.start,
    gridTemplateColumns: `repeat(${perRow}, minmax(0, 1fr))`,
    gridAutoRows: ROW_HEIGHT,
  }
  return (
    <div ref={scroller} className={styles.scroller}>
      <ul aria-label={label} style={layout}>
        {rows.slice(first, first + inView.length * perRow).map((standing, at) => {
          const { item, rating } = standing
          const ticked = selection.ids.has(item.id)
          return (
            <li
              key={item.id}
              aria-posinset={first + at + 1}
              aria-setsize={rows.length}
              className={clsx(ticked && styles.ticked)}
            >
              <Link href={paths.item(item)} className={styles.picture} tabIndex={-1} aria-hidden>
                <Picture Thumbnail={Thumbnail} standing={standing} />
              </Link>
              <Row justify="space-between">
                <Link href={paths.item(item)} className={clsx('truncate', styles.name)} title={item.name}>
                  {item.name || item.id}
                </Link>
                <input
                  type="checkbox"
                  className={choice.checkbox}
                  aria-label={`Select ${item.name}`}
                  checked={ticked}
                  readOnly
                  onClick={(event) => selection.toggle(item.id, event.shiftKey)}
                />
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
