import type { Model } from '#core/model'
import { compareRamps, type RampChange } from '#core/ramp/change'
import type { ReviewStatus } from '#core/review'
import type { Standing } from '#core/standing'
import type { Track } from '#core/track'
import { applyEdit } from './edit'
import { saveModel } from './edits/games'
import { rampIn } from './findings'
import { itemsOf, tracksOf, type Project, type Ratings } from './project'
import { standingOf } from './standing'

export interface Shift {
  before: Standing
  after: Standing
}

/** All that saving a model would change. */
export interface ModelImpact {
  items: number
  rescored: number
  /** Items whose measured or effective tier changes, or that gain or lose one. */
  moved: Shift[]
  /** Only the tracks that gain or lose a finding. */
  ramps: (RampChange & { track: Track })[]
  /** Approvals and open requests that stop counting. */
  staled: Shift[]
  /** Overrides that need an approval and did not before. */
  needReview: Shift[]
}

interface Rated {
  project: Project
  ratings: Ratings
}

const LIVE: readonly (ReviewStatus | undefined)[] = ['approved', 'requested']

/** The project as saving this model would leave it. */
export function withModel(project: Project, gameId: string, model: Model): Project {
  return applyEdit(project, (draft) => saveModel(draft, gameId, model)).project
}

export function impactOf(gameId: string, before: Rated, after: Rated): ModelImpact {
  const standingsIn = ({ project, ratings }: Rated) =>
    itemsOf(project, gameId).map((item) => standingOf(project, item, ratings(item)))
  const afterwards = standingsIn(after)
  const shifts = standingsIn(before).map((standing, at): Shift => ({
    before: standing,
    after: afterwards[at]!,
  }))
  const ramps = tracksOf(before.project, gameId).map((track) => ({
    track,
    ...compareRamps(
      rampIn(before.project, before.ratings, track),
      rampIn(after.project, after.ratings, track),
    ),
  }))
  const needsApproval = ({ required }: Standing) => required.includes('approval')
  return {
    items: shifts.length,
    rescored: shifts.filter((shift) => shift.before.rating?.score !== shift.after.rating?.score).length,
    moved: shifts.filter(
      (shift) =>
        shift.before.effectiveTier !== shift.after.effectiveTier ||
        shift.before.measuredTier !== shift.after.measuredTier,
    ),
    ramps: ramps.filter(({ broken, mended }) => broken.length + mended.length > 0),
    staled: shifts.filter((shift) => LIVE.includes(shift.before.status) && shift.after.status === 'stale'),
    needReview: shifts.filter((shift) => !needsApproval(shift.before) && needsApproval(shift.after)),
  }
}
