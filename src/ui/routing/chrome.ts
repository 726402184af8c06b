import { useEffect } from 'react'
import { create } from 'zustand'

export const useChromeHidden = create<boolean>(() => false)

/** Hides the rail and the top bar while `hidden` holds, as for a presentation. The screen offers the way back. */
export function useHiddenChrome(hidden: boolean): void {
  useEffect(() => {
    useChromeHidden.setState(hidden, true)
    return () => useChromeHidden.setState(false, true)
  }, [hidden])
}
