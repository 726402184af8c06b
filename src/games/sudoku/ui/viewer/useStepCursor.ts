import { useState } from 'react'
import { useCursor } from '#ui/kit/cursor'
import { setQuery, useQuery } from '#ui/routing/router'
import { isSingle } from '../../engine/techniques'
import type { Step } from '../../engine/walkthrough'

/** As a link spells it: step 0 is the start, and branch 0 is the step as a whole. */
interface Place {
  step: number
  branch: number
}

/** Unless the viewer is embedded, the URL holds the place. */
function usePlace(embedded: boolean): [Place, (place: Place) => void] {
  const query = useQuery()
  const own = useState<Place>({ step: 0, branch: 0 })
  const linked = (name: keyof Place) => Math.trunc(Number(query.get(name))) || 0
  if (embedded) return own
  return [
    { step: linked('step'), branch: linked('branch') },
    ({ step, branch }) => setQuery({ step: step || undefined, branch: branch || undefined }),
  ]
}

/** Position 0 is the start, and position n is step n. `branch` is an index into that step's branches. */
export function useStepCursor(steps: readonly Step[], embedded: boolean) {
  const [place, setPlace] = usePlace(embedded)
  const [skipping, setSkipping] = useState(false)
  const last = steps.length
  const at = Math.max(0, Math.min(last, place.step))
  const show = (step: number) => setPlace({ step, branch: 0 })
  const branch = steps[at - 1]?.branches?.[place.branch - 1] ? place.branch - 1 : undefined
  const setBranch = (index: number | undefined) => setPlace({ step: at, branch: (index ?? -1) + 1 })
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

  return { cursor, jump, branch, setBranch, skipping, setSkipping }
}
