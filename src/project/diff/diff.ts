import type { Finding } from '#core/finding'
import { modelChanges, type ModelChange } from '#core/model-changes'
import { findingsOf } from '../findings'
import type { Measure } from '../measure'
import { gamesOf, type Project, type Ratings } from '../project'
import { findingChanges, type FindingChanges } from './findings'
import { itemChanges, touchedItems, type ItemChange } from './items'
import { measureChanges, type Allowance } from './measuring'
import { changeKindOf, mapSides, SIDES, type ChangeKind, type Sides } from './sides'
import { pairTracks, trackChanges, type TrackChange } from './tracks'
import { undecidedGap, withoutUndecided } from './undecided'
import { comparable, type Gap } from './unread'

/** `before` and `after` are the model's versions. */
export interface GameModelChange extends Sides<string | null> {
  gameId: string
  name: string
  change: ChangeKind
  changes: ModelChange[]
}

export interface ProjectDiff {
  projects: Sides<Project>
  items: ItemChange[]
  tracks: TrackChange[]
  models: GameModelChange[]
  findings: FindingChanges
  gaps: Gap[]
}

/** What changed from one version of a project to another. It measures only what the answer rests on. */
export async function diffProjects(
  given: Sides<Project>,
  measure: Measure,
  allowance: Allowance = () => Infinity,
): Promise<ProjectDiff> {
  const { projects, skipped, gaps } = comparable(given)
  const touched = touchedItems(projects)
  const tracks = pairTracks(projects)
  const { ratings, undecided } = await measureChanges(projects, touched, tracks, measure, allowance)

  const unjudged = mapSides(projects, (project, side) => gamesAwaitingScripts(project, ratings[side]))
  const isJudged = ({ code, gameId = '', file }: Finding) =>
    (code === 'file/unreadable' || !file || gaps.every((gap) => gap.file !== file)) &&
    !skipped.has(gameId) &&
    SIDES.every((side) => !unjudged[side].has(gameId))
  const findings = mapSides(projects, (project, side) => findingsOf(project, ratings[side]).filter(isJudged))
  const scriptGaps = SIDES.flatMap((side) =>
    [...unjudged[side]].flatMap((gameId) => {
      if (side === 'before' && unjudged.after.has(gameId)) return []
      const { name } = projects[side].games.get(gameId)!
      const message = `The scores and problems of “${name}” are not compared, as its script has not been allowed to run.`
      return { side, message }
    }),
  )
  return {
    projects,
    items: itemChanges(projects, ratings, touched),
    tracks: trackChanges(projects, tracks),
    models: gameModelChanges(projects).filter(({ gameId }) => !skipped.has(gameId)),
    findings: undecided.reduce(withoutUndecided, findingChanges(projects, findings, tracks)),
    gaps: [...gaps, ...scriptGaps, ...undecided.map(undecidedGap)],
  }
}

export function isEmptyDiff({ items, tracks, models, findings, gaps }: ProjectDiff): boolean {
  return [items, tracks, models, findings.added, findings.removed, gaps].every(({ length }) => length === 0)
}

function gamesAwaitingScripts(project: Project, ratings: Ratings): Set<string> {
  const waiting = [...project.items.values()].filter((item) => ratings(item)?.awaitsScript)
  return new Set(waiting.map(({ game }) => game))
}

function gameModelChanges(projects: Sides<Project>): GameModelChange[] {
  const ids = new Set([projects.after, projects.before].flatMap(gamesOf).map(({ id }) => id))
  return [...ids].flatMap((gameId) => {
    const games = mapSides(projects, (project) => project.games.get(gameId))
    const { before, after } = games
    const versions = mapSides(games, (game) => game?.model.modelVersion ?? null)
    const changes = before && after ? modelChanges(before.model, after.model) : []
    if (changes.length === 0 && versions.before === versions.after) return []
    return { gameId, name: (after ?? before)!.name, change: changeKindOf(games), ...versions, changes }
  })
}
