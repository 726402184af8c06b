import { useEffect } from 'react'
import { create } from 'zustand'
import { isHashed } from '#core/hash'
import type { Item } from '#core/item'
import { measurementKey, type Rating, type Rubric } from '#core/rating'
import { rateItem, rateUnread } from '#project/measure'
import { itemKey, rubricIn, type Project, type Ratings } from '#project/project'
import { wasCancelled, WORKER_COUNT } from '#workers/pool'
import type { Priority } from '#workers/scheduler'
import { batchSize, cachedMeasurement, measureBatch } from './measurements'
import { currentProject, onProjectChange } from './project'

/** An edit that touches no more items than this is one that the user is watching. */
const HAND_EDIT_ITEMS = 2

interface Batch {
  rubric: Rubric
  items: Item[]
  controller: AbortController
}

/** That an item has no rating is remembered too, until its batch comes back. */
const rated = new WeakMap<Item, { rubric: Rubric; rating: Rating | undefined }>()
const waiting = new Map<string, Item>()
const running = new Set<Batch>()
let publishTimer: ReturnType<typeof setTimeout> | undefined

function ratingOf(item: Item): Rating | undefined {
  const project = currentProject()
  if (!project.games.has(item.game)) return undefined
  const rubric = rubricIn(project, item.game)
  const memo = rated.get(item)
  if (memo?.rubric === rubric) return memo.rating
  // Hashing a large import all at once would freeze the page, so that is left to the batches.
  const measurement = isHashed(item.content)
    ? cachedMeasurement(measurementKey(rubric, item.content))
    : undefined
  const rating = rateUnread(rubric, item) ?? (measurement && rateItem(rubric, item, measurement))
  rated.set(item, { rubric, rating })
  return rating
}

const useStore = create<{ ratings: Ratings; pending: number }>(() => ({ ratings: ratingOf, pending: 0 }))

/** Looks up ratings. It is a new function whenever new ones have arrived, so it can key a memo. */
export function useRatings(): Ratings {
  return useStore((state) => state.ratings)
}

/** One item's rating. If it has none yet, the item goes to the front of the queue. */
export function useRating(item: Item | undefined): Rating | undefined {
  useEffect(() => {
    if (item && waiting.get(itemKey(item)) === item) measureNow(item)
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

onProjectChange((project, before) => {
  const modelsChanged = project.games !== before.games
  if (project.items === before.items && !modelsChanged) return
  for (const batch of running) dropIfOutdated(batch, project)
  const unrated: Item[] = []
  for (const [key, item] of project.items) {
    if (!modelsChanged && before.items.get(key) === item) continue
    if (!ratingOf(item)) unrated.push(item)
  }
  for (const item of unrated) waiting.set(itemKey(item), item)
  if (unrated.length <= HAND_EDIT_ITEMS) unrated.forEach(measureNow)
  fillWorkers()
  publish(modelsChanged)
})

function isCurrent(item: Item, project: Project): boolean {
  return project.items.get(itemKey(item)) === item
}

function dropIfOutdated(batch: Batch, project: Project): void {
  const stillWanted = (item: Item) =>
    isCurrent(item, project) && rubricIn(project, item.game).measureKey === batch.rubric.measureKey
  if (batch.items.some(stillWanted)) return
  running.delete(batch)
  batch.controller.abort()
}

function measureNow(item: Item): void {
  waiting.delete(itemKey(item))
  void run([item], 'urgent')
}

function fillWorkers(): void {
  while (running.size < WORKER_COUNT) {
    const items = takeBatch()
    if (items.length === 0) return
    void run(items, 'background')
  }
}

function takeBatch(): Item[] {
  const project = currentProject()
  const items: Item[] = []
  for (const [key, item] of waiting) {
    const [first] = items
    if (first && (item.game !== first.game || items.length >= batchSize(rubricIn(project, first.game)))) break
    waiting.delete(key)
    if (isCurrent(item, project) && !ratingOf(item)) items.push(item)
  }
  return items
}

async function run(items: Item[], priority: Priority): Promise<void> {
  const rubric = rubricIn(currentProject(), items[0]!.game)
  const batch: Batch = { rubric, items, controller: new AbortController() }
  const contents = items.map((item) => item.content)
  running.add(batch)
  try {
    await measureBatch(rubric, contents, { priority, signal: batch.controller.signal })
  } catch (error) {
    if (wasCancelled(error)) return
    throw error
  } finally {
    running.delete(batch)
  }
  for (const item of items) if (!rated.get(item)?.rating) rated.delete(item)
  fillWorkers()
  if (priority === 'urgent' || running.size === 0) publish(true)
  // Each publication redraws lists of every item, so a large project publishes less often.
  else publishTimer ??= setTimeout(() => publish(true), 150 + currentProject().items.size / 20)
}

function publish(ratingsChanged: boolean): void {
  let pending = waiting.size
  for (const batch of running) pending += batch.items.length
  if (!ratingsChanged && publishTimer === undefined) return useStore.setState({ pending })
  clearTimeout(publishTimer)
  publishTimer = undefined
  useStore.setState({ pending, ratings: (item) => ratingOf(item) })
}
