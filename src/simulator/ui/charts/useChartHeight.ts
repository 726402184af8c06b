import { useLayoutEffect, useSyncExternalStore, type RefObject } from 'react'
import { create } from 'zustand'
import { clamp } from '#adaptive/hundredths'

const useTakenHeight = create<number>(() => 0)

function onResize(notify: () => void): () => void {
  window.addEventListener('resize', notify)
  return () => window.removeEventListener('resize', notify)
}

/** What the window's height leaves for a chart, once `reserved` pixels have gone to everything else. */
export function useChartHeight(reserved: number, least = 270, most = 720, onPhone = 290): number {
  const taken = useTakenHeight()
  return useSyncExternalStore(onResize, () =>
    window.innerWidth < 760 ? onPhone : clamp(window.innerHeight - reserved - taken, least, most),
  )
}

/** Makes the screen's charts lower by the height of a box that comes and goes. */
export function useRoomFromCharts(box: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    const element = box.current
    if (!element) return
    const observer = new ResizeObserver(() => useTakenHeight.setState(element.offsetHeight, true))
    observer.observe(element)
    return () => {
      observer.disconnect()
      useTakenHeight.setState(0, true)
    }
  }, [box])
}
