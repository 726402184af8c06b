import { useReducer } from 'react'
import type { Item } from '#core/item'
import { measurementKey, rate, type Rating, type Rubric } from '#core/rating'
import { measurer, measureUnder } from '#ui/store/measurements'
import { useScriptAllowed } from '#ui/store/scripts'
import { useLiveTask } from '#ui/store/useTask'

const REDRAW_MS = 150

/** Rates items that no project holds yet, in their order. What it measures is cached, so adding them starts ahead. */
export function useLiveRatings(
  rubric: Rubric | undefined,
  items: readonly Item[],
): (item: Item) => Rating | undefined {
  const [, redraw] = useReducer((draws: number) => draws + 1, 0)
  const isAllowed = useScriptAllowed(rubric?.script)
  useLiveTask(
    rubric &&
      (async ({ signal }) => {
        let timer: ReturnType<typeof setTimeout> | undefined
        const onProgress = () => {
          timer ??= setTimeout(() => ((timer = undefined), redraw()), REDRAW_MS)
        }
        await measureUnder(
          rubric,
          items.map(({ content }) => content),
          { signal, onProgress },
        )
      }),
    [rubric?.measureKey, items, isAllowed],
  )
  return ({ content }) => {
    const measurement =
      rubric && (measurer.withheld(rubric) ?? measurer.cached(measurementKey(rubric, content)))
    return measurement && rate(rubric, measurement)
  }
}
