import { ZoomIn, ZoomOut } from 'lucide-react'
import { IconButton } from './Button'
import { Row } from './Layout'
import { useShortcut } from './shortcuts'

/** Up to this many cells a side, a board is easy to draw on whole. */
const COMFORTABLE_SIDE = 16

export function maxZoom(width: number, height: number): number {
  return 2 ** Math.max(0, Math.ceil(Math.log2(Math.max(width, height) / COMFORTABLE_SIDE)))
}

export function Zoom({ zoom, max, onZoom }: { zoom: number; max: number; onZoom: (zoom: number) => void }) {
  const closer = () => onZoom(Math.min(max, zoom * 2))
  const further = () => onZoom(Math.max(1, zoom / 2))
  useShortcut(['+', '='], closer, { label: 'Zoom in' })
  useShortcut('-', further, { label: 'Zoom out' })
  return (
    <Row gap={0}>
      <IconButton
        size="sm"
        icon={ZoomOut}
        label="Zoom out"
        data-repeats
        keys="-"
        disabled={zoom <= 1}
        onClick={further}
      />
      <IconButton
        size="sm"
        icon={ZoomIn}
        label="Zoom in"
        data-repeats
        keys="+"
        disabled={zoom >= max}
        onClick={closer}
      />
    </Row>
  )
}
