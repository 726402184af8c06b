import { useSyncExternalStore } from 'react'
import { clamp } from '#adaptive/hundredths'

function onResize(notify: () => void): () => void {
  window.addEventListener('resize', notify)
  return () => window.removeEventListener('resize', notify)
}

/** What the window's height leaves for a chart, once `reserved` pixels have gone to everything else. */
export function useChartHeight(reserved: number, least = 270, most = 720, onPhone = 290): number {
  return useSyncExternalStore(onResize, () =>
    window.innerWidth < 760 ? onPhone : clamp(window.innerHeight - reserved, least, most),
  )
}
