import { isFor, type Recipe } from '#imports/recipe'
import type { Draft } from '#project/edit'
import { keepRecipe } from '#project/edits/recipes'
import type { Project } from '#project/project'
import { recipes } from '#project/recipes'

/** Recipes are filed under a game's id. The ids that the studio gives to games never hold an underscore. */
const OWNER = 'adaptive_replay'

export function logRecipesIn(project: Pick<Project, 'documents'>): Recipe[] {
  return recipes.get(project, OWNER)?.recipes ?? []
}

export function keepLogRecipe(draft: Draft, recipe: Recipe): void {
  if (recipe.headers) keepRecipe(draft, OWNER, recipe)
}

export function forgetLogRecipe(draft: Draft, headers: readonly string[]): void {
  const held = recipes.get(draft.project, OWNER)
  const others = held?.recipes.filter((recipe) => !isFor(recipe, headers)) ?? []
  if (!held || others.length === held.recipes.length) return
  if (others.length === 0) recipes.remove(draft, OWNER)
  else recipes.put(draft, OWNER, { ...held, recipes: others })
}
