import { useLayoutEffect, useRef } from 'react'
import { overlap, placeCard, type Side } from './placement'

/**
 * Keeps a ring around a part of the screen, and a card beside it. The part arrives late, grows and scrolls, so it is
 * looked for on every frame.
 */
export function usePointing(part: string | undefined, side: Side | undefined) {
  const card = useRef<HTMLDivElement>(null)
  const ring = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => {
    let frame = 0
    let revealed = ''
    function follow(): void {
      frame = requestAnimationFrame(follow)
      const main = document.querySelector('main')
      if (!main || !card.current || !ring.current) return
      const target = part ? main.querySelector(`[data-part="${part}"]`) : null
      const layout = target ? `${main.scrollHeight} ${target.clientHeight}` : ''
      if (target && layout !== revealed && !isHandled) reveal(target, main)
      revealed = layout

      const box = target ? overlap(target.getBoundingClientRect(), main.getBoundingClientRect()) : undefined
      const view = { width: innerWidth, height: innerHeight }
      const place = placeCard(card.current.getBoundingClientRect(), view, box, side)
      card.current.style.translate = `${Math.round(place.x)}px ${Math.round(place.y)}px`
      if (card.current.dataset.side !== (place.side ?? '')) card.current.dataset.side = place.side ?? ''
      ring.current.style.cssText = box
        ? `translate: ${box.x}px ${box.y}px; width: ${box.width}px; height: ${box.height}px`
        : 'display: none'
    }

    // Once the user has taken over, the page stays where they put it.
    let isHandled = false
    const stop = new AbortController()
    for (const type of ['wheel', 'pointerdown', 'keydown'])
      document
        .querySelector('main')
        ?.addEventListener(type, () => (isHandled = true), { signal: stop.signal, passive: true })
    follow()
    return () => {
      stop.abort()
      cancelAnimationFrame(frame)
    }
  }, [part, side])
  return { card, ring }
}

/** Shows the top of the screen if the target begins in its upper half, and otherwise the top of the target. */
function reveal(target: Element, main: Element): void {
  const top = target.getBoundingClientRect().y - main.getBoundingClientRect().y + main.scrollTop
  main.scrollTo({ top: top < main.clientHeight / 2 ? 0 : top - 24 })
}
