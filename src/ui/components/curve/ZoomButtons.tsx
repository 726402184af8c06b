import { Maximize2, ZoomIn, ZoomOut } from 'lucide-react'
import type { Chapter } from '#core/ramp/chapters'
import { IconButton } from '../../kit/Button'
import { Row } from '../../kit/Layout'
import { useCommand } from '../../kit/screenCommands'
import { useShortcut } from '../../kit/shortcuts'
import styles from './curve.module.css'
import type { Zoom } from './useZoom'
import { describeView, MIN_SPAN, viewOfChapter } from './view'

const FACTOR = 2

/** `chapter` is the one that the cursor is in. */
export function ZoomButtons({ zoom, chapter }: { zoom: Zoom; chapter: Chapter | undefined }) {
  const { view, length, isWhole } = zoom
  const zoomIn = () => zoom.zoomBy(FACTOR)
  const zoomOut = () => zoom.zoomBy(1 / FACTOR)
  const showAll = () => zoom.show({ start: 0, span: length })
  useShortcut(['+', '='], zoomIn, { label: 'Zoom in on the curve' })
  useShortcut('-', zoomOut, { label: 'Zoom out of the curve' })
  useCommand('Show the whole curve', showAll, { keys: '0' })
  useCommand('Zoom to the slot’s chapter', () => chapter && zoom.show(viewOfChapter(chapter, length)), {
    keys: 'z',
    enabled: chapter !== undefined,
  })
  // A disabled button would drop the focus of whoever had just pressed it.
  return (
    <Row gap={0} data-repeats>
      {!isWhole && <span className={styles.range}>{describeView(view, length)}</span>}
      <IconButton
        icon={ZoomOut}
        size="sm"
        label="Zoom out"
        keys="-"
        aria-disabled={isWhole}
        onClick={zoomOut}
      />
      <IconButton
        icon={ZoomIn}
        size="sm"
        label="Zoom in"
        keys="+"
        aria-disabled={view.span <= MIN_SPAN}
        onClick={zoomIn}
      />
      <IconButton
        icon={Maximize2}
        size="sm"
        label="Show the whole curve"
        keys="0"
        aria-disabled={isWhole}
        onClick={showAll}
      />
    </Row>
  )
}
