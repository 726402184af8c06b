import { useEffect, useMemo, useState } from 'react'
import type { Measurement } from '#core/game'
import type { Item } from '#core/item'
import { ratingFor, rubricOf, type Rubric } from '#core/rating'
import { isMeasured } from '#core/standing'
import { measureContents } from '#ui/store/measurements'
import { useRating, useRatings } from '#ui/store/ratings'
import { useLiveTask } from '#ui/store/useTask'
import type { Priority } from '#workers/scheduler'
import type { OwnDetail } from '../../engine/detail'
import { game, type OwnGame } from '../../game'
import { describeOutcome, type LevelResult, type Outcome } from './outcomes'
import type { RulesDraft } from './useRulesDraft'

const TYPING_PAUSE_MS = 300
/** Answers that arrive within this time of each other are drawn together. */
const REDRAW_MS = 60
/** A script that hangs on this many more levels than it answers would only hang on the rest. */
const MAX_HANGS = 2

/** Each level under the draft. The saved rules need no trial, as the project keeps its own items measured. */
export function useLevelResults(
  saved: Rubric<OwnGame>,
  draft: RulesDraft,
  items: readonly Item[],
  selected: Item | undefined,
) {
  const ratings = useRatings()
  useRating(draft.changed ? undefined : selected)
  const { measureKey } = rubricOf(game, draft.model)
  const { outcomes, running } = useTrial(draft, measureKey, items, selected)
  const isSaved = measureKey === saved.measureKey
  // So that a keystroke changes nothing in a list that is dimmed already.
  const freshKey = [...outcomes.values()].some((each) => keyOf(each) === measureKey) && measureKey

  const results = useMemo(
    () =>
      items.map((item): LevelResult => {
        const rating = ratingFor(game, { rubric: saved, rating: ratings(item) })
        const stored = isMeasured(rating) ? { measurement: rating, model: saved.model } : undefined
        if (isSaved) return { item, outcome: stored, stale: !stored }
        const tried = outcomes.get(item)
        const was = stored?.model.rules && describeOutcome(stored.measurement)
        const differs = tried?.model.rules && was !== describeOutcome(tried.measurement)
        const stale = !tried || keyOf(tried) !== freshKey
        return { item, outcome: tried ?? stored, stale, was: differs ? was : undefined }
      }),
    [items, saved, ratings, isSaved, outcomes, freshKey],
  )
  const measuring = draft.runnable && (isSaved || running) && results.some(({ stale }) => stale)
  return { results, measuring }
}

const keyOf = ({ model }: Outcome) => rubricOf(game, model).measureKey

/** Measures once the typing pauses, the selected level first. The next keystroke stops it. */
function useTrial(draft: RulesDraft, measureKey: string, items: readonly Item[], selected: Item | undefined) {
  const { model, changed, runnable } = draft
  const [outcomes, setOutcomes] = useState<ReadonlyMap<Item, Outcome>>(new Map())
  if (!changed && outcomes.size > 0) setOutcomes(new Map())

  const [pausedAt, setPausedAt] = useState(measureKey)
  useEffect(() => {
    const timer = setTimeout(() => setPausedAt(measureKey), TYPING_PAUSE_MS)
    return () => clearTimeout(timer)
  }, [measureKey])

  async function measure(levels: readonly Item[], priority: Priority, cancelled: AbortSignal): Promise<void> {
    const hopeless = new AbortController()
    const arrived: [Item, Outcome][] = []
    let hangs = 0
    function publish(): void {
      const batch = arrived.splice(0)
      if (!cancelled.aborted) setOutcomes((known) => new Map([...known, ...batch]))
    }
    function onEach(at: number, measurement: Measurement<OwnDetail>): void {
      if (arrived.push([levels[at]!, { measurement, model }]) === 1) setTimeout(publish, REDRAW_MS)
      hangs += measurement.transient ? 1 : -1
      if (hangs >= MAX_HANGS) hopeless.abort()
    }
    const signal = AbortSignal.any([cancelled, hopeless.signal])
    const contents = levels.map(({ content }) => content)
    await measureContents(game, model, contents, { signal, priority, onEach }).catch((error: unknown) => {
      if (!hopeless.signal.aborted) throw error
    })
  }

  const wanted = changed && runnable
  const ready = wanted && pausedAt === measureKey
  useLiveTask(ready && selected ? ({ signal }) => measure([selected], 'urgent', signal) : undefined, [
    ready,
    measureKey,
    selected,
  ])
  // The selected level comes last here, by when it is cached unless another was selected meanwhile.
  const inOrder = () => items.toSorted((a, b) => Number(a === selected) - Number(b === selected))
  const all = useLiveTask(ready ? ({ signal }) => measure(inOrder(), 'normal', signal) : undefined, [
    ready,
    measureKey,
    items,
  ])
  return { outcomes, running: wanted && (!ready || all.running) }
}
