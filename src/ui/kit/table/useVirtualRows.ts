import { useVirtualizer, type VirtualizerOptions } from '@tanstack/react-virtual'
import { useCallback, useEffect, useEffectEvent, useRef, useState } from 'react'

type Margins = Pick<VirtualizerOptions<Element, Element>, 'overscan' | 'scrollMargin' | 'scrollPaddingStart'>

interface VirtualRowsOptions extends Margins {
  count: number
  rowHeight: number
  /** For rows that differ from `rowHeight`. They are measured anew whenever this is another function. */
  heightOf?: (row: number) => number
  query: unknown
  /** Asked at first and after each change of `query`: the row to scroll to, or -1 for the top. */
  startRow: () => number
}

/** Which rows are in view in the element that gets `scroller`. */
export function useVirtualRows({ rowHeight, heightOf, query, startRow, ...options }: VirtualRowsOptions) {
  const scroller = useRef<HTMLDivElement>(null)
  // The virtualiser keeps the heights until it is given new keys.
  const getItemKey = useCallback((row: number) => `${row} ${heightOf?.(row)}`, [heightOf])
  // oxlint-disable-next-line react/incompatible-library -- the virtualiser's answers are read afresh on each render
  const virtualizer = useVirtualizer({
    ...options,
    getScrollElement: () => scroller.current,
    estimateSize: heightOf ?? (() => rowHeight),
    getItemKey,
  })
  const [drawnFor, setDrawnFor] = useState(query)
  if (drawnFor !== query) {
    setDrawnFor(query)
    // A new search scrolls to the top. Told now, the virtualiser draws no rows at the old place first.
    virtualizer.scrollOffset = 0
  }
  const scrollToStart = useEffectEvent(() => {
    const box = scroller.current
    if (!box) return
    const row = startRow()
    let top = 0
    for (let above = 0; above < row; above++) top += heightOf?.(above) ?? rowHeight
    box.scrollTop = top - box.clientHeight / 2
  })
  useEffect(() => scrollToStart(), [query])

  const inView = virtualizer.getVirtualItems()
  const first = inView[0]?.index ?? 0
  return { scroller, virtualizer, first, top: inView[0]?.start ?? 0, end: first + inView.length }
}
