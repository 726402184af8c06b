import { MAIN_TRACK } from '#core/track'
import { observedIn } from '#project/observed'
import { itemsOf, keyOf, rubricFor, type Project } from '#project/project'
import { recipes } from '#project/recipes'
import type { HeldGame } from '../engine/preview'
import { game } from '../game'

/** All that a newer sheet needs to know of a game, as plain data. */
export function heldGame(project: Project, id: string): HeldGame {
  return {
    id,
    name: project.games.get(id)!.name,
    model: rubricFor(project, game, id).model,
    levels: itemsOf(project, id),
    recipes: recipes.get(project, id)?.recipes ?? [],
    slots: project.tracks.get(keyOf(id, MAIN_TRACK))?.slots,
    played: observedIn(project, id)?.levels.map(({ observation }) => observation) ?? [],
  }
}
