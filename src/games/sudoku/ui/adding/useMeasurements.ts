import { useEffect, useState } from 'react'
import type { Measurement } from '#core/game'
import type { Rubric } from '#core/rating'
import { measureUnder } from '#ui/store/measurements'
import { wasCancelled } from '#workers/scheduler'

const REDRAW_MS = 400

/** Measures items that are in no project, and gives what has arrived so far. The library later finds them in the cache. */
export function useMeasurements(rubric: Rubric, items: readonly { content: unknown }[]) {
  const [state, setState] = useState({ items, measurements: [] as (Measurement | undefined)[] })
  useEffect(() => {
    const controller = new AbortController()
    const measurements = items.map((): Measurement | undefined => undefined)
    let [done, nextRedraw] = [0, 0]
    function onEach(at: number, measurement: Measurement): void {
      measurements[at] = measurement
      const isDue = ++done === items.length || performance.now() > nextRedraw
      if (!isDue || controller.signal.aborted) return
      nextRedraw = performance.now() + REDRAW_MS
      setState({ items, measurements })
    }
    const contents = items.map(({ content }) => content)
    measureUnder(rubric, contents, { signal: controller.signal, onEach }).catch((error: unknown) => {
      if (!wasCancelled(error)) throw error
    })
    return () => controller.abort()
  }, [rubric, items])
  return state.items === items ? state.measurements : []
}
