import { useEffect } from 'react'
import { paths } from './paths'
import { navigate } from './router'

let ofView: string | undefined

/** While the caller is on screen, Help opens this in place of the screen's `help`, and in the same form. */
export function useHelp(help: string | undefined): void {
  useEffect(() => {
    ofView = help
    return () => (ofView = undefined)
  }, [help])
}

export function openHelp(ofScreen = ''): void {
  navigate(paths.manual(...(ofView ?? ofScreen).split('/')))
}
