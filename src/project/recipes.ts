import * as z from 'zod'
import { isFor, recipeSchema, type Recipe } from '#imports/recipe'
import { defineCollection } from './collection'
import type { Project } from './project'

/** For each game, under its id, how its files were read. The latest comes first. */
export const recipes = defineCollection(
  'recipes',
  z.looseObject({ schemaVersion: z.literal(1), recipes: z.array(recipeSchema) }),
)

/** The first of some kept recipes that would be used for the file that `recipe` read. */
export function recipeFor({ kind, headers = [] }: Recipe, kept: readonly Recipe[]): Recipe | undefined {
  return kept.find((each) => each.kind === kind && isFor(each, headers))
}

/** The recipes of every game, with those of `gameId` first. */
export function recipesIn(project: Pick<Project, 'documents'>, gameId?: string): Recipe[] {
  return recipes
    .all(project)
    .sort((a, b) => Number(b.id === gameId) - Number(a.id === gameId))
    .flatMap(({ value }) => value.recipes)
}
