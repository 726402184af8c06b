import { proposeAdditions } from '#core/arrange/additions'
import { MAX_TRACK_LENGTH } from '#core/arrange/fill'
import type { Proposal } from '#core/arrange/proposal'
import type { Measurement } from '#core/game'
import type { Item } from '#core/item'
import { promotionChecks } from '#core/promotion'
import { rampOf, rankOfStanding } from '#core/ramp/ramp'
import { rate, type Rubric } from '#core/rating'
import { count } from '#core/text'
import { applyEdit, type Edit } from '#project/edit'
import { addItems, withFreeIds, type NewItem } from '#project/edits/items'
import { addTrack, changeSlots, freeTrackId } from '#project/edits/tracks'
import { keyOf, rubricIn, type Project } from '#project/project'
import { isMainTrack, standingsIn } from '#project/standing'
import { tasksOf } from '#workers/pool'
import type { TaskOptions } from '#workers/scheduler'
import { formatNumber } from '../../kit/format'
import { paths } from '../../routing/paths'
import { navigate } from '../../routing/router'
import { chunksOf } from '../../storage/database'
import { measureAfresh, measureUnder } from '../../store/measurements'
import { currentProject } from '../../store/project'
import { settledRatings } from '../../store/ratings'
import { editWithUndo } from '../../store/undoable'

/** How some items would go into the library and into a track, with all that this would do there. */
export interface TrackPlan {
  items: NewItem[]
  proposal: Proposal
}

/** Without a `trackId`, for a new track. It holds only for the project that it was made from. */
export async function planTrack(
  project: Project,
  gameId: string,
  made: readonly NewItem[],
  trackId: string | undefined,
  options: TaskOptions,
): Promise<TrackPlan> {
  const rubric = rubricIn(project, gameId)
  const items = withFreeIds(project, gameId, made)
  const id = trackId ?? freeTrackId(project, gameId, '')
  const prepared = applyEdit(project, (draft) => {
    addItems(draft, gameId, items)
    if (trackId === undefined) addTrack(draft, { game: gameId, id, title: '', slots: [] })
  }).project
  const track = prepared.tracks.get(keyOf(gameId, id))!
  if (track.slots.length + items.length > MAX_TRACK_LENGTH)
    throw new Error(`The track would have more than ${count(MAX_TRACK_LENGTH, 'slot')}. Choose another.`)

  const contents = items.map(({ content }) => content)
  const measurements = await measureUnder(rubric, contents, options)
  const again = await measureAgain(rubric, made, options.signal)
  const fresh = new Map(items.map((item, at) => [item.id, rate(rubric, measurements[at]!)]))
  const inTrack = new Set(track.slots.map(({ itemId }) => itemId))
  const ratings = await settledRatings((item) => item.game === gameId && inTrack.has(item.id))
  const lookUp = standingsIn(prepared, (item: Item) => fresh.get(item.id) ?? ratings(item), gameId)

  const refusals: string[] = []
  const additions = items.flatMap((item, at) => {
    const standing = lookUp(item.id)!
    const failed = promotionChecks(standing, undefined, again[at]).find(({ passed }) => !passed)
    if (!failed)
      return { itemId: item.id, rank: rankOfStanding(standing), score: standing.rating?.score ?? 0 }
    refusals.push(
      `“${item.name}” goes only into the library: it fails the check “${failed.label}”. ${failed.reason}`,
    )
    return []
  })
  const ramp = rampOf(track, rubric, lookUp, isMainTrack(prepared, track))
  const proposal = await proposeAdditions(ramp, additions, (request) =>
    tasksOf('arrange').run('fill', request, { signal: options.signal }),
  )
  return { items, proposal: { ...proposal, obstacles: [...proposal.obstacles, ...refusals] } }
}

/** Carries a plan out in one edit, and shows the track. A new one takes the `title`. */
export function applyTrackPlan({ items, proposal }: TrackPlan, title?: string): void {
  const { track, rubric } = proposal.after
  const { game, slots } = track
  const id = title === undefined ? track.id : freeTrackId(currentProject(), game, title)
  const [some, placed] = [count(items.length, rubric.noun), proposal.changes.length]
  const what = placed === items.length ? some : `${some} to the library, and ${formatNumber(placed)} of them`
  const change: Edit = (draft) => {
    addItems(draft, game, items)
    if (title !== undefined) addTrack(draft, { game, id, title, slots: [] })
    changeSlots(draft, keyOf(game, id), () => slots)
  }
  editWithUndo(`Add ${some} to a track`, change, `Added ${what} to “${title ?? track.title}”.`, {
    restorePoint: true,
  })
  navigate(paths.ramp(game, id))
}

const secondMeasurements = new WeakMap<NewItem, Measurement>()

/** The promotion checklist asks for a second measurement, which goes past the cache. Each item has it once. */
async function measureAgain(rubric: Rubric, items: readonly NewItem[], signal?: AbortSignal) {
  const chunks = chunksOf(items.filter((item) => !secondMeasurements.has(item)))
  await Promise.all(
    chunks.map(async (chunk) => {
      const contents = chunk.map(({ content }) => content)
      const { measurements } = await measureAfresh(rubric, contents, { signal })
      chunk.forEach((item, at) => secondMeasurements.set(item, measurements[at]!))
    }),
  )
  return items.map((item) => secondMeasurements.get(item))
}
