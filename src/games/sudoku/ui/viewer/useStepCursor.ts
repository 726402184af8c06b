import { useState } from 'react'
import { useCursor } from '#ui/kit/cursor'
import { useQueryParam } from '#ui/routing/router'
import { isSingle } from '../../engine/techniques'
import type { Step } from '../../engine/walkthrough'

/** Position 0 is the start, and position n is step n. Unless the viewer is embedded, the URL holds it. */
export function useStepCursor(steps: readonly Step[], embedded: boolean) {
  const [linked, setLinked] = useQueryParam('step', '0')
  const [own, setOwn] = useState(0)
  const [skipping, setSkipping] = useState(false)
  const last = steps.length
  const at = Math.max(0, Math.min(last, embedded ? own : Math.trunc(Number(linked)) || 0))
  const show = (position: number) => (embedded ? setOwn(position) : setLinked(String(position)))
  const stops = [
    0,
    ...steps.flatMap(({ technique }, index) => (isSingle(technique) ? [] : [index + 1])),
    last,
  ]

  /** A single step goes on to the next stop that way; a scrub goes to the nearest. */
  function stopFor(position: number): number {
    if (position === at + 1) return stops.find((stop) => stop >= position) ?? last
    if (position === at - 1) return stops.findLast((stop) => stop <= position) ?? 0
    return stops.reduce((best, stop) => (Math.abs(stop - position) < Math.abs(best - position) ? stop : best))
  }

  const isHard = at > 0 && !isSingle(steps[at - 1]!.technique)
  const cursor = useCursor(last, {
    value: at,
    onChange: (position) => show(skipping ? stopFor(position) : position),
    stepMs: isHard ? 2500 : 700,
  })

  /** Goes to this very step, even one that would be skipped. */
  function jump(position: number): void {
    cursor.go(position)
    show(position)
  }

  return { cursor, jump, skipping, setSkipping }
}
