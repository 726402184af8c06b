// What `measure` and `import` both take: level files, rules and a recipe.
import { Option } from 'commander'
import { existsSync } from 'node:fs'
import { Refusal } from '#cli/exit'
import { choiceOf } from '#cli/flags'
import { inputName, readJsonInput, readUtf8Input } from '#cli/input'
import { measureContents } from '#cli/measure'
import type { SourceKind } from '#cli/sources'
import { rubricOf } from '#core/rating'
import { list } from '#core/text'
import { recipeSchema, TEMPLATE_NAMES, type Recipe, type Rules } from '../engine/model'
import type { MeasureLevels } from '../engine/proposal'
import type { LevelSet } from '../engine/sources/level-set'
import { levelPaths, levelPathsBesideMaps } from '../engine/sources/parse'
import { referencedFiles } from '../engine/sources/read'
import { syntaxProblem } from '../engine/syntax'
import { proposeTemplate, rulesFor } from '../engine/templates/templates'
import { game } from '../game'

export interface LevelFlags {
  rules?: string
  recipe?: string
  encoding?: string
}

const MAP_FILE = /\.(ldtkl?|tm[xj]|world)$/i

export const LEVEL_SOURCES: SourceKind = {
  // Both map editors can also save under a general name.
  chooseFiles: (paths) =>
    paths.some((path) => MAP_FILE.test(path))
      ? [
          ...paths.filter((path) => MAP_FILE.test(path) || /\.xml$/i.test(path)),
          ...levelPathsBesideMaps(paths),
        ]
      : levelPaths(paths),
  referencedFiles,
}

export function levelFlags(): Option[] {
  return [
    new Option('--rules <rules>', `${TEMPLATE_NAMES.join(', ')}, or the path of a rules script`),
    new Option('--recipe <file>', 'a JSON file that names the fields of JSON levels, if the guess is wrong'),
  ]
}

export async function readRules({ rules: given }: LevelFlags): Promise<Rules | undefined> {
  if (given === undefined) return undefined
  const template = choiceOf(TEMPLATE_NAMES, given)
  if (template) return { template }
  if (given !== '-' && !existsSync(given)) {
    const fix = `Give --rules ${list([...TEMPLATE_NAMES, 'the path of a script'], 'or')}.`
    throw new Refusal({ file: given, cause: 'There is no such template or file', fix })
  }
  const source = (await readUtf8Input(given)).replace(/\r\n?/g, '\n')
  const fault = syntaxProblem(source)
  if (!fault) return rulesFor(source)
  const place = `line ${fault.line}, column ${fault.column}`
  throw new Refusal({ file: inputName(given), place, cause: fault.cause })
}

export async function readRecipe({ recipe }: LevelFlags): Promise<Recipe | undefined> {
  return recipe === undefined ? undefined : readJsonInput(recipe, recipeSchema.strict())
}

/** It runs the model's script, so the caller must have the user's leave. */
export const measureLevels: MeasureLevels = (model, levels) => measureContents(rubricOf(game, model), levels)

/** For levels that have no rules. */
export function rulesHint({ levels }: LevelSet): string {
  const template = proposeTemplate(levels.map(({ content }) => content))
  return template
    ? `Without rules, the levels are scored by their counts. Their symbols fit a template: add --rules ${template} to solve them.`
    : 'Without rules, the levels are scored by their counts. To solve them, add --rules with the path of a rules script.'
}
