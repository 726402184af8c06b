import { isJsonObject } from '#core/json'
import { fail, ok, type Problem, type Result } from '#core/result'
import { count, list } from '#core/text'
import type { Recipe } from '../../model'
import type { SourceFile } from '../files'
import type { LevelSet } from '../level-set'
import { limitProblem } from '../limits'
import { asBoard, isRecord } from './board'
import { entriesIn, type Entry } from './entries'
import { guessFields, moveCount } from './fields'
import { guessLists } from './lists'
import { parsePath, textAt, valueAt } from './path'

const FIELDS = ['id', 'name', 'board', 'par', 'moveLimit', 'label'] as const
const SUGGESTED = 6

export type Recipes = Record<'given' | 'earlier', Recipe>

/** The given recipe, with the earlier path or a guess for whatever it leaves out, and the levels that it names. */
export function settleRecipe(
  files: readonly SourceFile<unknown>[],
  { given, earlier }: Recipes,
): Result<{ entries: Entry[]; recipe: Recipe; warnings: Problem[] } & Pick<LevelSet, 'recipeChoices'>> {
  const { choices: lists, withBoards } = guessLists(files.map(({ value }) => value))
  const entriesAt = (listed: string) => files.flatMap(({ path, value }) => entriesIn(path, value, listed))
  const stillLists = earlier.list && entriesAt(earlier.list).some(({ record }) => isRecord(record))
  const listPath = given.list ?? (stillLists ? earlier.list : lists[0]) ?? ''
  const entries = entriesAt(listPath)
  const tooMany = limitProblem({ levels: entries.length })
  if (tooMany) return fail(tooMany)
  const records = entries.map(({ record }) => record)
  if (given.list && !records.some(isRecord)) return fail(wrongPath('list', given.list, lists))

  const { guessed, choices } = guessFields(records)
  const recipe: Recipe = { list: listPath }
  const problems: Problem[] = []
  for (const field of FIELDS) {
    const fits = (path: string | undefined) => {
      const read = fieldReader({ [field]: path })
      return (
        path === '' || records.some((record) => isJsonObject(record) && read(record)[field] !== undefined)
      )
    }
    const path =
      given[field] ?? (earlier[field] !== undefined && fits(earlier[field]) ? earlier[field] : guessed[field])
    if (path !== undefined) recipe[field] = path
    if (given[field] && !fits(path)) problems.push(wrongPath(field, given[field], choices[field]))
  }
  if (problems.length > 0) return fail(problems)
  const warnings = given.list === undefined ? leftOut(entries, withBoards, entriesAt, listPath) : []
  return ok({ entries, recipe, warnings, recipeChoices: { list: lists, ...choices } })
}

/** The lists with boards that lie neither within the levels nor around them. */
function leftOut(
  entries: readonly Entry[],
  lists: readonly string[],
  entriesAt: (list: string) => Entry[],
  used: string,
): Problem[] {
  const prefixesOf = ({ file, path }: Entry) =>
    [...path, ''].map((_, at) => JSON.stringify([file, ...path.slice(0, at)]))
  const around = new Set(entries.flatMap(prefixesOf))
  const levels = new Set(entries.map((entry) => prefixesOf(entry).at(-1)))
  const files = new Set(entries.map(({ file }) => file))
  const isApart = (entry: Entry) => {
    const prefixes = prefixesOf(entry)
    return (
      files.has(entry.file) && !around.has(prefixes.at(-1)!) && !prefixes.some((prefix) => levels.has(prefix))
    )
  }
  return lists.flatMap((other) => {
    const apart = other === used ? [] : entriesAt(other).filter(isApart)
    const cause = `${count(apart.length, 'entry here has a board, but is', 'entries here have boards, but are')} left out`
    const fix = `If they are levels, give a recipe the list “${used}, ${other}”.`
    return apart[0] ? { file: apart[0].file, place: other, cause, fix } : []
  })
}

function wrongPath(field: keyof Recipe, path: string, choices: readonly string[] = []): Problem {
  const others = choices.filter(Boolean).slice(0, SUGGESTED)
  const remove = `take “${field}” out of the recipe.`
  return {
    place: path,
    cause: `The recipe says that the ${field === 'moveLimit' ? 'move limit' : field} is here, but there is none`,
    fix:
      others.length > 0
        ? `Use ${list(
            others.map((other) => `“${other}”`),
            'or',
          )}, or ${remove}`
        : `Correct the path, or ${remove}`,
  }
}

/** Gives what a level has at each of a recipe's paths. A level that is no object is its own board. */
export function fieldReader(recipe: Recipe) {
  const [id, name, board, par, moveLimit, label] = FIELDS.map((field) =>
    recipe[field] ? parsePath(recipe[field]) : undefined,
  )
  return (record: unknown) => {
    const holder = board && valueAt(record, board.slice(0, -1))
    const written = isJsonObject(record) ? board && valueAt(record, board) : isRecord(record) && record
    return {
      id: textAt(record, id),
      name: textAt(record, name),
      board: asBoard(written, holder),
      par: moveCount(textAt(record, par)),
      moveLimit: moveCount(textAt(record, moveLimit)),
      label: textAt(record, label),
      /** The object that the board is a field of, which may have a legend. */
      holder,
      /** Whether there is anything where the board belongs. */
      isDrawn: Boolean(written) && !(Array.isArray(written) && written.length === 0),
    }
  }
}
