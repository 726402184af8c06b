import type { Measurement } from '#core/game'
import { groupBy } from '#core/group'
import { sameJson } from '#core/json'
import { LEFT_OUT } from '#core/loader'
import { rulesOf } from '#core/ramp/pace'
import { measurementKey, type Rating, type Rubric } from '#core/rating'
import type { Slot } from '#core/track'
import { rampIn } from '../findings'
import { recordsOf } from '../loader'
import { rateItem, rateUnread, type Measure } from '../measure'
import { itemKey, keyOf, rubricIn, type Project, type Ratings } from '../project'
import { isMainTrack, standingOf } from '../standing'
import type { Step } from './alignment'
import { mapSides, SIDES, type Sides } from './sides'
import type { TrackPair } from './tracks'
import type { Undecided } from './undecided'
import { PaceWalk, positionsToMeasure } from './unsettled'
import { waivedItems, waivedSteps, waiversIn, type DiffWaiver } from './waived'

/**
 * A track with more unmeasured slots than this is searched only near a change, unless a new breach is in doubt.
 * Whatever that leaves open is undecided.
 */
export type Allowance = (rubric: Rubric) => number

/** How much further each round looks. A smaller factor measures less for nothing, in more rounds. */
const REACH_GROWTH = 1.25

/**
 * Rates the touched items, and as many others as it takes for the findings of the two sides to differ exactly as they
 * would with all rated. An item is rated on both sides or on neither, so what is left out is left out of both.
 */
export async function measureChanges(
  projects: Sides<Project>,
  touched: readonly string[],
  tracks: readonly TrackPair[],
  measure: Measure,
  allowance: Allowance,
): Promise<{ ratings: Sides<Ratings>; undecided: Undecided[] }> {
  const { ratings, rate } = raterOf(projects, measure)
  await rate([...touched, ...tracks.flatMap((pair) => changedSlotItems(projects, pair))])
  const waivers = waiversIn(projects)
  await rate([
    ...waivedItems(projects, ratings, waivers),
    ...loaderItems(projects, ratings, touched, tracks, waivers),
  ])

  let open = tracks.flatMap((track) => {
    const { gameId, before, after } = track
    if (!before || !after) return []
    const rubric = rubricIn(projects.after, gameId)
    const walk = new PaceWalk(rulesOf(rubric, isMainTrack(projects.after, after)))
    return { track, pair: { before, after }, waived: waivedSteps(track, waivers), walk, rubric }
  })
  const undecided: Undecided[] = []
  for (let reach = 1; open.length > 0; reach = Math.ceil(reach * REACH_GROWTH)) {
    const wanted: string[][] = []
    open = open.filter(({ track, pair, waived, walk, rubric }) => {
      const { steps } = track.alignment
      const ramps = mapSides(pair, (each, side) => rampIn(projects[side], ratings[side], each))
      const survey = walk.survey(ramps, steps, waived)
      const unmeasured = survey.isUnmeasured.filter(Boolean).length
      const isTooFar = Math.min(unmeasured, reach ** 2) > allowance(rubric)
      const doubts = survey.doubts.filter(({ isOfNewBreach }) => isOfNewBreach || !isTooFar)
      if (doubts.length === 0 && survey.doubts.length > 0)
        undecided.push({ track, unmeasured, doubts: survey.doubts })
      const next = positionsToMeasure({ ...survey, doubts }, reach).map((at) => steps[at]!)
      wanted.push(itemsAt(track.gameId, pair, next))
      return doubts.length > 0
    })
    await rate(wanted.flat())
  }
  return { ratings, undecided }
}

function raterOf(projects: Sides<Project>, measure: Measure) {
  const measured = new Map<string, Measurement>()
  const rated = mapSides(projects, () => new Map<string, Rating>())

  async function rate(keys: readonly string[]): Promise<void> {
    const jobs = [...new Set(keys)].flatMap((key) =>
      SIDES.flatMap((side) => {
        const item = projects[side].items.get(key)
        if (!item || rated[side].has(key)) return []
        const rubric = rubricIn(projects[side], item.game)
        return { side, key, item, rubric, measuredAs: measurementKey(rubric, item.content) }
      }),
    )
    const missing = jobs.filter(({ item, measuredAs }) => !item.unread && !measured.has(measuredAs))
    const distinct = new Map(missing.map((job) => [job.measuredAs, job]))
    await Promise.all(
      Array.from(
        groupBy(distinct.values(), ({ rubric }) => rubric),
        async ([rubric, batch]) => {
          const contents = batch.map(({ item }) => item.content)
          const measurements = await measure(rubric, contents)
          batch.forEach(({ measuredAs }, at) => measured.set(measuredAs, measurements[at]!))
        },
      ),
    )
    for (const { side, key, item, rubric, measuredAs } of jobs)
      rated[side].set(key, rateUnread(rubric, item) ?? rateItem(rubric, item, measured.get(measuredAs)!))
  }

  const ratings = mapSides(rated, (byKey): Ratings => {
    return (item) => byKey.get(itemKey(item))
  })
  return { ratings, rate }
}

function itemsAt(gameId: string, pair: Partial<Sides<{ slots: Slot[] }>>, steps: readonly Step[]): string[] {
  return steps.flatMap((step) =>
    SIDES.flatMap((side) => {
      const itemId = pair[side]?.slots[step[side] ?? -1]?.itemId
      return itemId === undefined ? [] : keyOf(gameId, itemId)
    }),
  )
}

/** Those of slots that came, went or moved, or that ask for another tier. Under other rules, that is all of them. */
function changedSlotItems(projects: Sides<Project>, pair: TrackPair): string[] {
  const { gameId, alignment } = pair
  const policies = mapSides(projects, (project, side) => {
    const track = pair[side]
    const isMain = track && isMainTrack(project, track)
    return track && [isMain, rulesOf(rubricIn(project, gameId), isMain === true)]
  })
  const claimAt = (step: Step) =>
    mapSides(projects, (_, side) => {
      const slot = pair[side]?.slots[step[side] ?? -1]
      return slot && [slot.target, slot.stored?.tier]
    })
  const isChanged = (step: Step) => {
    const { before, after } = claimAt(step)
    return !sameJson(before, after)
  }
  const isSamePolicy = sameJson(policies.before, policies.after)
  return itemsAt(gameId, pair, isSamePolicy ? alignment.steps.filter(isChanged) : alignment.steps)
}

/** A game's own program may judge a track as a whole, so that one changed tier takes all of them. */
function loaderItems(
  projects: Sides<Project>,
  ratings: Sides<Ratings>,
  touched: readonly string[],
  tracks: readonly TrackPair[],
  waivers: readonly DiffWaiver[],
): string[] {
  const tiers = mapSides(projects, (project, side) =>
    touched.map((key) => {
      const item = project.items.get(key)
      return item && standingOf(project, item, ratings[side](item)).effectiveTier
    }),
  )
  const headers = mapSides(projects, (project) => ({ ...Object.fromEntries(project.headers), project: 0 }))
  return [...projects.after.games.keys()].flatMap((gameId) => {
    const { loader } = rubricIn(projects.after, gameId).game
    if (!loader) return []
    const mayLapse = ({ status, itemId = '' }: DiffWaiver) =>
      status === 'changed' || touched.includes(keyOf(gameId, itemId))
    const isSame =
      !waivers.some((waiver) => waiver.code === LEFT_OUT && mayLapse(waiver)) &&
      sameJson(headers.before, headers.after) &&
      tracks.every((pair) => pair.gameId !== gameId || sameJson(pair.before, pair.after)) &&
      touched.every((key, at) => !key.startsWith(keyOf(gameId, '')) || tiers.before[at] === tiers.after[at])
    if (isSame) return []
    return SIDES.flatMap((side) =>
      loader.itemsJudgedTogether(recordsOf(projects[side], () => undefined, gameId)).map(itemKey),
    )
  })
}
