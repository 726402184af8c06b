import { useEffect, type RefObject } from 'react'

/** Controls that have done their job once they are clicked. A select is still open then. */
const CLICKED = 'button, [type=radio], [type=checkbox], [type=range]'
const CHOSEN = 'select, [type=radio]'
const OPEN = 'select:open'
const FLOATING = '[role=dialog], dialog, [role=menu]'

/**
 * Hands the keys back to the board in `scene` once a control has been used, which would otherwise keep the arrows
 * and Enter. Between levels a choice made by key keeps the focus, so that the arrows can reach every option.
 */
export function useBoardFocus(scene: RefObject<HTMLElement | null>, playing: boolean): void {
  useEffect(() => {
    const stop = new AbortController()
    const options = { signal: stop.signal }
    let byPointer = false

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
        else if (wasOpen && (byPointer || playing)) takeFrom('select')
      })
    }

    for (const type of ['pointerdown', 'keydown'])
      window.addEventListener(type, () => awaitClosing(), options)
    window.addEventListener('pointerdown', () => (byPointer = true), options)
    window.addEventListener('keydown', () => (byPointer = false), options)
    window.addEventListener('click', () => byPointer && takeFrom(CLICKED), options)
    window.addEventListener('change', () => (byPointer || playing) && takeFrom(CHOSEN), options)
    return () => stop.abort()
  }, [scene, playing])
}
