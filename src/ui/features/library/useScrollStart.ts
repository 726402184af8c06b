import { useEffect, useEffectEvent, type RefObject } from 'react'
import type { Standing } from '#core/standing'
import { useQuery } from '../../routing/router'
import { useLastListing } from '../../store/lastListing'

/** A list starts at the item that was last opened from it, and at its top after each new search, filter or order. */
export function useScrollStart(
  scroller: RefObject<HTMLElement | null>,
  rows: readonly Standing[],
  topOf: (index: number) => number,
): void {
  const query = useQuery()
  const scroll = useEffectEvent(() => {
    const { openedId } = useLastListing.getState()
    const opened = openedId === undefined ? -1 : rows.findIndex(({ item }) => item.id === openedId)
    useLastListing.setState({ openedId: undefined })
    const box = scroller.current
    box?.scrollTo({ top: opened < 0 ? 0 : topOf(opened) - box.clientHeight / 2 })
  })
  useEffect(() => scroll(), [query])
}
