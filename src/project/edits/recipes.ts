import { tidyRecipe, type Recipe } from '#imports/recipe'
import type { Draft } from '../edit'
import { recipeFor, recipes } from '../recipes'

const MAX_RECIPES = 20

/** Keeps a recipe for the game's next file, in place of an earlier one for the same columns. */
export function keepRecipe(draft: Draft, gameId: string, recipe: Recipe): void {
  const held = recipes.get(draft.project, gameId)
  const others = held?.recipes.filter((each) => !recipeFor(recipe, [each])) ?? []
  const all = [tidyRecipe(recipe), ...others].slice(0, MAX_RECIPES)
  recipes.put(draft, gameId, { ...held, schemaVersion: 1, recipes: all })
}
