import { useEffect } from 'react'
import { create } from 'zustand'
import type { Item } from '#core/item'
import type { Rating } from '#core/rating'
import type { Ratings } from '#project/project'
import { RatingQueue } from '#workers/rating-queue'
import { measurer } from './measurements'
import { currentProject, onProjectChange } from './project'
import { onAllowedChange } from './scripts'

const queue = new RatingQueue(currentProject(), measurer, ({ pending, ratingsChanged }) =>
  useStore.setState(ratingsChanged ? { pending, ratings: (item) => ratingOf(item) } : { pending }),
)
const ratingOf: Ratings = (item) => queue.ratingOf(item)

onProjectChange((project) => queue.follow(project))
onAllowedChange(() => queue.reconsider())

const useStore = create<{ ratings: Ratings; pending: number }>(() => ({ ratings: ratingOf, pending: 0 }))

/** Looks up ratings. It is a new function whenever new ones have arrived, so it can key a memo. */
export function useRatings(): Ratings {
  return useStore((state) => state.ratings)
}

/** One item's rating. If it has none yet, the item goes to the front of the queue. */
export function useRating(item: Item | undefined): Rating | undefined {
  useEffect(() => {
    if (item) queue.hurry(item)
  }, [item])
  return useStore((state) => item && state.ratings(item))
}

/** How many items are still to be measured. */
export function useMeasuring(): number {
  return useStore((state) => state.pending)
}

/** The ratings, once every item that matters to the caller has one. */
export function settledRatings(matters: (item: Item) => boolean = () => true): Promise<Ratings> {
  const settled = () => ![...currentProject().items.values()].some((item) => matters(item) && !ratingOf(item))
  return new Promise((resolve) => {
    if (settled()) return resolve(ratingOf)
    const stop = useStore.subscribe(() => {
      if (!settled()) return
      stop()
      resolve(ratingOf)
    })
  })
}
