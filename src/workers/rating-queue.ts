import { isHashed } from '#core/hash'
import type { Item } from '#core/item'
import { measurementKey, type Rating, type Rubric } from '#core/rating'
import { rateItem, rateUnread } from '#project/measure'
import { itemKey, itemsOf, rubricIn, type Project } from '#project/project'
import type { Measurer } from './measurer'
import { wasCancelled, type Priority } from './scheduler'

/** An edit that touches no more items than this is one that the user is watching. */
const HAND_EDIT_ITEMS = 2

interface Batch {
  lane: string
  rubric: Rubric
  items: Item[]
  controller: AbortController
}

export interface QueueNews {
  /** How many items are still to be measured. */
  pending: number
  /** `ratingOf` may now answer differently. */
  ratingsChanged: boolean
}

/** Keeps every item of a changing project rated: what the user watches first, and the rest in the background. */
export class RatingQueue {
  /** That an item has no rating is remembered too, until its batch comes back. */
  private readonly rated = new WeakMap<Item, { rubric: Rubric; rating: Rating | undefined }>()
  /** By lane, and then by the item's key. */
  private readonly waiting = new Map<string, Map<string, Item>>()
  /** The games that were found to wait for their script to be allowed. */
  private readonly withheld = new Set<string>()
  private readonly running = new Set<Batch>()
  private readonly measurer: Measurer
  private readonly onNews: (news: QueueNews) => void
  private project: Project
  private publishTimer: ReturnType<typeof setTimeout> | undefined

  /** It starts from an empty project. */
  constructor(empty: Project, measurer: Measurer, onNews: (news: QueueNews) => void) {
    this.project = empty
    this.measurer = measurer
    this.onNews = onNews
  }

  ratingOf(item: Item): Rating | undefined {
    if (!this.project.games.has(item.game)) return undefined
    const rubric = rubricIn(this.project, item.game)
    const memo = this.rated.get(item)
    if (memo?.rubric === rubric) return memo.rating
    // Hashing a large import all at once would freeze the page, so that is left to the batches.
    const measurement =
      this.measurer.withheld(rubric) ??
      (isHashed(item.content) ? this.measurer.cached(measurementKey(rubric, item.content)) : undefined)
    if (measurement?.awaitsScript) this.withheld.add(item.game)
    const rating = rateUnread(rubric, item) ?? (measurement && rateItem(rubric, item, measurement))
    this.rated.set(item, { rubric, rating })
    return rating
  }

  /** Takes the project as it now is. Work that it no longer needs is cancelled. */
  follow(project: Project): void {
    const before = this.project
    this.project = project
    const modelsChanged = project.games !== before.games
    if (project.items === before.items && !modelsChanged) return
    for (const batch of this.running) this.dropIfOutdated(batch)
    const changed: Item[] = []
    for (const [key, item] of project.items)
      if (modelsChanged || before.items.get(key) !== item) changed.push(item)
    this.enqueue(changed, modelsChanged)
  }

  /** Measures the games whose script has been allowed since. */
  reconsider(): void {
    for (const game of this.withheld) {
      if (this.project.games.has(game) && this.measurer.withheld(rubricIn(this.project, game))) continue
      this.withheld.delete(game)
      const items = itemsOf(this.project, game).filter((item) => this.ratingOf(item)?.awaitsScript)
      for (const item of items) this.rated.delete(item)
      this.enqueue(items, true)
    }
  }

  /** Measures an item at once, if it is still waiting. */
  hurry(item: Item): void {
    if (!this.isCurrent(item)) return
    if (this.waiting.get(this.laneOf(item))?.delete(itemKey(item))) void this.run([item], 'urgent')
  }

  private enqueue(items: Item[], ratingsChanged: boolean): void {
    const unrated = items.filter((item) => !this.ratingOf(item))
    // A lane with one game goes from the top of its list. The shared one stays as it is, with each game's items together.
    const queued = unrated.map((item) => ({ item, lane: this.laneOf(item) }))
    queued.sort((a, b) => (a.lane ? a.item.order : -1) - (b.lane ? b.item.order : -1))
    for (const { item, lane } of queued) {
      this.waiting.set(lane, (this.waiting.get(lane) ?? new Map<string, Item>()).set(itemKey(item), item))
    }
    if (unrated.length <= HAND_EDIT_ITEMS) for (const item of unrated) this.hurry(item)
    this.fillWorkers()
    this.publish(ratingsChanged)
  }

  /** Each game that runs in a sandbox waits in a lane of its own, so that a slow script holds up no other game. */
  private laneOf({ game }: Item): string {
    return rubricIn(this.project, game).needsSandbox ? game : ''
  }

  private isCurrent(item: Item): boolean {
    return this.project.items.get(itemKey(item)) === item
  }

  private dropIfOutdated(batch: Batch): void {
    const stillWanted = (item: Item) =>
      this.isCurrent(item) && rubricIn(this.project, item.game).measureKey === batch.rubric.measureKey
    if (batch.items.some(stillWanted)) return
    this.running.delete(batch)
    batch.controller.abort()
  }

  private fillWorkers(): void {
    for (const [lane, waiting] of this.waiting) {
      const busy = [...this.running].filter((batch) => batch.lane === lane).length
      for (let free = this.measurer.workerCount - busy; free > 0 && waiting.size > 0; free--) {
        const items = this.takeBatch(waiting)
        if (items.length > 0) void this.run(items, 'background')
      }
    }
  }

  private takeBatch(waiting: Map<string, Item>): Item[] {
    const items: Item[] = []
    const isFull = ({ game }: Item) => items.length >= this.measurer.batchSize(rubricIn(this.project, game))
    for (const [key, item] of waiting) {
      const [first] = items
      if (first && (item.game !== first.game || isFull(first))) break
      waiting.delete(key)
      if (this.isCurrent(item) && !this.ratingOf(item)) items.push(item)
    }
    return items
  }

  private async run(items: Item[], priority: Priority): Promise<void> {
    const rubric = rubricIn(this.project, items[0]!.game)
    const batch: Batch = { lane: this.laneOf(items[0]!), rubric, items, controller: new AbortController() }
    const contents = items.map((item) => item.content)
    this.running.add(batch)
    try {
      await this.measurer.measureBatch(rubric, contents, { priority, signal: batch.controller.signal })
    } catch (error) {
      if (wasCancelled(error)) return
      throw error
    } finally {
      this.running.delete(batch)
    }
    for (const item of items) if (!this.rated.get(item)?.rating) this.rated.delete(item)
    this.fillWorkers()
    if (priority === 'urgent' || this.running.size === 0) this.publish(true)
    // Each publication redraws lists of every item, so a large project publishes less often.
    else this.publishTimer ??= setTimeout(() => this.publish(true), 150 + this.project.items.size / 20)
  }

  private publish(ratingsChanged: boolean): void {
    let pending = 0
    for (const waiting of this.waiting.values()) pending += waiting.size
    for (const batch of this.running) pending += batch.items.length
    const wasDue = this.publishTimer !== undefined
    clearTimeout(this.publishTimer)
    this.publishTimer = undefined
    this.onNews({ pending, ratingsChanged: ratingsChanged || wasDue })
  }
}
