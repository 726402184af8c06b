import { useEffect, useRef } from 'react'

/**
 * Many controls beside the board remove themselves when used, as a suggestion does. The focus then goes to the open
 * tab's panel, from where Tab reaches whatever took their place.
 */
export function useInspectorFocus() {
  const side = useRef<HTMLDivElement>(null)
  useEffect(() => {
    const element = side.current
    if (!element) return undefined
    let focused: Element | null = null
    const remember = () => (focused = document.activeElement)
    const observer = new MutationObserver(() => {
      if (focused?.isConnected !== false) return
      focused = null
      if (document.activeElement === document.body)
        element
          .querySelector<HTMLElement>('[role=tabpanel][data-state=active]')
          ?.focus({ preventScroll: true })
    })
    element.addEventListener('focusin', remember)
    observer.observe(element, { childList: true, subtree: true })
    return () => {
      element.removeEventListener('focusin', remember)
      observer.disconnect()
    }
  }, [])
  return side
}
