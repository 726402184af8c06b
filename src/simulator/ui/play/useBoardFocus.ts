import { useEffect, useRef, type RefObject } from 'react'

/** Controls that have done their job once they are clicked. A select is still open then. */
const CLICKED = 'button, [type=radio], [type=checkbox], [type=range]'
const CHOSEN = 'select, [type=radio]'
const OPEN = 'select:open'
const CLOSED = '[aria-haspopup][aria-expanded=false]'
const FLOATING = '[role=dialog], dialog, [role=menu]'

/**
 * Hands the keys back to the board in `scene` once a control has been used, which would otherwise keep the arrows
 * and Enter. Between levels a choice made by key keeps the focus, so that the arrows can reach every option.
 */
export function useBoardFocus(scene: RefObject<HTMLElement | null>, playing: boolean): void {
  const byPointer = useRef(false)
  useEffect(() => {
    const stop = new AbortController()
    const options = { signal: stop.signal }

    // Later, since a label focuses its control after the click, and the click may replace the board.
    function takeFrom(controls: string): void {
      setTimeout(() => {
        const [board, control] = [scene.current, document.activeElement]
        if (!board || !control?.matches(controls) || board.contains(control) || control.closest(FLOATING))
          return
        const target = board.querySelector<HTMLElement>('[tabindex="0"]') ?? board.querySelector('button')
        target?.focus({ preventScroll: true })
      })
    }

    // No event says that a select has closed with nothing changed.
    function awaitClosing(wasOpen = false): void {
      requestAnimationFrame(() => {
        if (stop.signal.aborted || !CSS.supports(`selector(${OPEN})`)) return
        if (document.querySelector(OPEN)) awaitClosing(true)
        else if (wasOpen && (byPointer.current || playing)) takeFrom('select')
      })
    }

    for (const type of ['pointerdown', 'keydown'])
      window.addEventListener(type, () => awaitClosing(), options)
    window.addEventListener('pointerdown', () => (byPointer.current = true), options)
    window.addEventListener('keydown', () => (byPointer.current = false), options)
    window.addEventListener('click', () => takeFrom(byPointer.current ? `body, ${CLICKED}` : 'body'), options)
    window.addEventListener('change', () => (byPointer.current || playing) && takeFrom(CHOSEN), options)
    // A menu or popover that closes gives the focus to its button, from an element that is gone.
    window.addEventListener(
      'focusin',
      ({ relatedTarget }) => playing && !relatedTarget && takeFrom(CLOSED),
      options,
    )
    return () => stop.abort()
  }, [scene, playing])
}
