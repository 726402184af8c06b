import { sameJson } from '#core/json'
import { describeProblem } from '#core/result'
import { count } from '#core/text'
import { applyEdit, type Change, type Draft } from '../../edit'
import type { Upload } from '../../files/upload'
import { reusesRetiredName, versionsOf, withVersion } from '../../model-versions'
import { gamesOf, itemKey, itemsOf, rubricIn, tracksOf, type Project, type ProjectGame } from '../../project'
import { refreshLabels } from '../items'
import { note, takeFile, type Addition, type AdditionReport } from './addition'
import { addKeptFiles } from './files'
import { addGameItems } from './items'
import { addDocuments, addGameOverrides, addGamePlaytests, addGameTracks, addRecipes } from './records'

/** The project as it would be with an upload added. A preview shows this, and then these very changes are made. */
export interface AdditionPlan extends AdditionReport {
  project: Project
  changes: Change[]
}

export function planAddition(project: Project, upload: Upload): AdditionPlan {
  let report!: AdditionReport
  const edited = applyEdit(project, (draft) => {
    report = addProject(draft, upload.project, upload.whole ? undefined : upload.root)
  })
  return { ...report, ...edited }
}

/**
 * Adds another project's content, and reports whatever it could not simply add. Only an item is ever replaced, and
 * only in what the other project states. `looseIn` is the folder of files that came without their game's index.
 */
export function addProject(draft: Draft, other: Project, looseIn?: string): AdditionReport {
  const before = { ...draft.project }
  const addition: Addition = {
    draft,
    before,
    other,
    looseIn,
    outcomes: [],
    ids: new Map(),
    settled: new Set(),
  }
  const leftOut = new Set<string>()
  for (const game of gamesOf(other)) {
    const ours = before.games.get(game.id)
    const problem = game.unread?.[0]
    if (problem || (ours && ours.type !== game.type)) {
      const why = problem ? describeProblem(problem) : 'Another kind of game has its id here.'
      note(addition, 'left out', `All of ${game.name}`, why)
      leftOut.add(game.id)
      continue
    }
    if (!ours) draft.put('games', game.id, game)
    addGameItems(addition, game.id)
    addGameTracks(addition, game.id)
    addGameOverrides(addition, game.id)
    addGamePlaytests(addition, game.id)
    if (!ours || ours.unread) continue
    addModel(addition, ours, game)
    addIndexHeaders(addition, game.id)
  }
  addRecipes(addition, leftOut)
  addDocuments(addition, leftOut)
  addKeptFiles(addition, leftOut)
  return { outcomes: addition.outcomes, ids: addition.ids }
}

/** A game that has rated nothing yet takes the other's model. One of its own stays as an earlier version. */
function addModel(addition: Addition, ours: ProjectGame, theirs: ProjectGame): void {
  const { draft, before, other, looseIn } = addition
  const { bundledModel, modelBoundDocument, ownFiles } = rubricIn(before, ours.id).game
  const usesModel = (project: Project) =>
    itemsOf(project, ours.id).length > 0 ||
    (modelBoundDocument && project.documents.has(modelBoundDocument.key))
  const isUnsaved = (game: ProjectGame) =>
    game.earlierModels.length === 0 && sameJson(game.model, bundledModel)
  // Any upload has the bundled models, so one says something only where a whole game rests on it.
  if (isUnsaved(theirs) && (looseIn !== undefined || !usesModel(other))) return

  const subject = `Model of ${ours.name}`
  const [was, given] = [ours.model.modelVersion, theirs.model.modelVersion]
  const differs = !sameJson(ours.model, theirs.model)
  if (differs && usesModel(before)) {
    note(addition, 'left out', subject, `Your ${was} stays, and applies in place of the added ${given}.`)
  } else if (
    isUnsaved(ours) &&
    !usesModel(before) &&
    !versionsOf(theirs).some((model) => reusesRetiredName(before, ours.id, model))
  ) {
    draft.put('games', ours.id, { ...ours, model: theirs.model, earlierModels: theirs.earlierModels })
    if (ownFiles) takeFile(addition, ownFiles.modelPath)
    if (differs)
      note(
        addition,
        'replaced',
        subject,
        `This project has nothing to rate yet, so it takes the added ${given}.`,
      )
  } else if (differs) {
    const game = withVersion(before, ours, theirs.model)
    const now = game.model.modelVersion
    draft.put('games', ours.id, game)
    if (now !== given) refreshLabels(draft, itemsOf(draft.project, ours.id).map(itemKey))
    note(
      addition,
      'both kept',
      subject,
      `The added one applies, as ${now}. Your ${was} stays as an earlier version.`,
    )
  }

  const held = versionsOf(draft.project.games.get(ours.id))
  const lacking = theirs.earlierModels.filter((model) => !held.some((version) => sameJson(version, model)))
  if (lacking.length > 0)
    note(addition, 'left out', subject, `${count(lacking.length, 'earlier version')} of the added model.`)
}

/** What a game's own indexes say beside their entries, such as the default track, holds only if we have no such index yet. */
function addIndexHeaders(addition: Addition, gameId: string): void {
  const { draft, before, other, looseIn } = addition
  const isEmpty = itemsOf(before, gameId).length + tracksOf(before, gameId).length === 0
  const { indexPaths, modelPath } = rubricIn(before, gameId).game.ownFiles ?? {}
  if (!isEmpty || looseIn !== undefined || !indexPaths) return
  if (indexPaths.some((path) => other.files.get(path)?.problems)) return
  for (const path of indexPaths) if (path !== modelPath && !before.files.has(path)) takeFile(addition, path)
  // A key with a slash is about one file or model version of the folder that it came from.
  for (const [key, header] of other.headers)
    if (!before.headers.has(key) && !key.includes('/')) draft.put('headers', key, header)
}
