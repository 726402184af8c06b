import { useVirtualizer, type VirtualizerOptions } from '@tanstack/react-virtual'
import { useEffect, useEffectEvent, useRef, useState } from 'react'

type Margins = Pick<VirtualizerOptions<Element, Element>, 'overscan' | 'scrollMargin' | 'scrollPaddingStart'>

interface VirtualRowsOptions extends Margins {
  count: number
  rowHeight: number
  query: unknown
  /** Asked at first and after each change of `query`: the row to scroll to, or -1 for the top. */
  startRow: () => number
}

/** Which rows are in view in the element that gets `scroller`. */
export function useVirtualRows({ rowHeight, query, startRow, ...options }: VirtualRowsOptions) {
  const scroller = useRef<HTMLDivElement>(null)
  // oxlint-disable-next-line react/incompatible-library -- the virtualiser's answers are read afresh on each render
  const virtualizer = useVirtualizer({
    ...options,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
  })
  const [drawnFor, setDrawnFor] = useState(query)
  if (drawnFor !== query) {
    setDrawnFor(query)
    // A new search scrolls to the top. Told now, the virtualiser draws no rows at the old place first.
    virtualizer.scrollOffset = 0
  }
  const scrollToStart = useEffectEvent(() => {
    const box = scroller.current
    if (box) box.scrollTop = startRow() * rowHeight - box.clientHeight / 2
  })
  useEffect(() => scrollToStart(), [query])

  const inView = virtualizer.getVirtualItems()
  const first = inView[0]?.index ?? 0
  return { scroller, virtualizer, first, end: first + inView.length }
}
