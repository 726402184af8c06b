import { contentsOf } from '#core/game'
import type { Item } from '#core/item'
import { sameJson } from '#core/json'
import { saveModel } from '#project/edits/games'
import { impactOf } from '#project/model-impact'
import { upcomingModelVersion } from '#project/model-versions'
import { itemsOf, rubricFor, type Ratings } from '#project/project'
import { toast } from '#ui/kit/toast'
import { measureContents } from '#ui/store/measurements'
import { currentProject } from '#ui/store/project'
import { settledRatings } from '#ui/store/ratings'
import { undoEdit } from '#ui/store/undo'
import { editWithUndo } from '#ui/store/undoable'
import type { Rules } from '../../engine/model'
import { withRules } from '../../engine/proposal'
import { game } from '../../game'
import { describeImpact } from './outcomes'

/** Saves a new model version with these rules. Once every level is measured again, it says what moved. */
export async function saveRules(gameId: string, rules: Rules | undefined, ratings: Ratings): Promise<void> {
  const project = currentProject()
  const entry = project.games.get(gameId)
  if (!entry) return
  const saved = rubricFor(project, game, gameId).model
  if (sameJson(saved.rules, rules)) return
  const items = itemsOf(project, gameId)
  const levels = contentsOf(game, items)
  const model = await withRules(saved, levels, rules, (trial, sample) => measureContents(game, trial, sample))
  const before = currentProject()
  // Fitting takes time, and a version that was saved meanwhile must not be lost. Another project gets nothing.
  if (before.games.get(gameId) !== entry) {
    return toast('The game changed while the rules were being saved. Save them again.', { tone: 'warning' })
  }

  const rated = new Map(items.map((item) => [item, ratings(item)]))
  const version = upcomingModelVersion(before, entry)
  const done = rules ? `Saved the rules as model ${version}.` : `Removed the rules in model ${version}.`
  const report = sameJson(model.metrics, saved.metrics)
    ? done
    : `${done} Scores now come from ${rules ? 'solutions' : 'counts'}, with new ranges and tiers.`
  editWithUndo(
    rules ? 'Save the rules' : 'Remove the rules',
    (draft) => saveModel(draft, gameId, model),
    report,
    {
      restorePoint: true,
    },
  )

  const after = currentProject()
  void settledRatings((item) => item.game === gameId).then((settled) => {
    if (currentProject() !== after) return
    const comparable = (item: Item) => rated.get(item) && settled(item)
    const impact = impactOf(
      gameId,
      { project: before, ratings: (item) => rated.get(item) },
      { project: after, ratings: comparable },
    )
    const uncompared = items.filter((item) => !rated.get(item)).length
    toast(`${report} ${describeImpact(impact, uncompared)}`, { action: { label: 'Undo', run: undoEdit } })
  })
}
