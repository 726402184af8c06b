import { isJsonObject } from '#core/json'
import { mean } from '#core/statistics/summary'
import { headerWords } from '#imports/sheet/columns'
import type { Recipe } from '../../model'
import type { LevelSet } from '../level-set'
import { boardsIn } from './board'
import { entriesOf, makePath, type Step } from './path'

export const LEVEL_FIELDS = ['id', 'name', 'board', 'par', 'moveLimit', 'label'] as const

const MAX_DEPTH = 4
/** A longer list or a larger object holds things in a level, such as its enemies, rather than facts about it. */
const SHORT_LIST = 5
const SMALL_OBJECT = 40
const MAX_CHOICES = 60

const WRAPPER = '((meta|metadata|info|level|data|config|settings|properties) )*'
const IDS = ['(id|uid|uuid)', '(slug|key|code)', '(stage|puzzle|map) id', '(level|stage|number|num|no)'].map(
  (words) => new RegExp(`^${WRAPPER}${words}$`),
)
const NAMES = ['(display )?name', 'title', 'label'].map((words) => new RegExp(`^${WRAPPER}${words}( en)?$`))
const LABELS = ['difficulty( (label|name|level))?', '(tier|diff)'].map(
  (words) => new RegExp(`^${WRAPPER}${words}$`),
)
const MOVES = /\b(moves?|steps?|turns?|pushes)\b/
const NOT_MOVES = /\b(time|secs?|seconds|ms|score|points|coins|speed)\b/
const LIMIT = /\b(max|maximum|limits?|allowed|budget)\b/
const BEST = /\b(optimal|optimum|best|min|minimum|fewest|shortest|target|perfect|ideal)\b/
const AWARD = /\b(stars?|medals?|gold)\b/

interface Field {
  path: string
  words: string
  values: (string | number)[]
}

/** The likeliest path for each field of a recipe, and the paths that it could be instead. */
export function guessFields(records: readonly unknown[]): {
  guessed: Recipe
  choices: NonNullable<LevelSet['recipeChoices']>
} {
  const fields = fieldsIn(records)
  const common = fields.filter(({ values }) => 2 * values.length >= records.length)
  const firstOf = (patterns: RegExp[], among: Field[]) =>
    patterns.flatMap((pattern) => among.filter(({ words }) => pattern.test(words)))[0]?.path
  const numbers = fields.filter(({ values }) => values.some((value) => moveCount(value)))
  const counts = numbers.filter(({ words }) => !NOT_MOVES.test(words))
  const where = (test: (words: string) => boolean) => counts.filter(({ words }) => test(words))
  const average = ({ values }: Field) => mean(values.flatMap((value) => moveCount(value) ?? []))
  const [par] = [
    ...where((words) => /\bpar\b/.test(words)),
    ...where(
      (words) =>
        (BEST.test(words) && MOVES.test(words)) ||
        /^(optimal|optimum|(optimal|solution) length)$/.test(words),
    ),
    // The strictest bound that earns an award is the best that the author thinks possible.
    ...where(
      (words) =>
        AWARD.test(words) &&
        (MOVES.test(words) || (LIMIT.test(words) && !/^(max|maximum) stars$|^stars max$/.test(words))),
    ).sort((a, b) => average(a) - average(b)),
  ]
  // Plain "moves" may be either, and a solution longer than it is wrong in both cases.
  const [moveLimit] = [
    ...where((words) => LIMIT.test(words) && MOVES.test(words) && !AWARD.test(words)),
    ...where((words) => words === 'moves'),
  ].filter((field) => field !== par)

  const boards = boardPaths(records)
  const paths = (among: Field[]) => among.slice(0, MAX_CHOICES).map(({ path }) => path)
  const varied = common.filter(({ values }) => values.length === 1 || new Set(values).size > 1)
  return {
    guessed: {
      id: firstOf(IDS, varied),
      name: firstOf(NAMES, fields),
      board: boards[0],
      par: par?.path,
      moveLimit: moveLimit?.path,
      label: firstOf(LABELS, fields),
    },
    choices: {
      id: paths(varied),
      name: paths(fields),
      board: boards,
      par: paths(numbers),
      moveLimit: paths(numbers),
      label: paths(fields),
    },
  }
}

export function moveCount(value: unknown): number | undefined {
  return (typeof value === 'number' || typeof value === 'string') && /^[1-9]\d{0,8}$/.test(String(value))
    ? Number(value)
    : undefined
}

function fieldsIn(records: readonly unknown[]): Field[] {
  const fields = new Map<string, Field>()
  const visit = (value: unknown, steps: Step[]) => {
    if (typeof value === 'string' || typeof value === 'number') {
      const path = makePath(steps)
      if (!fields.has(path))
        fields.set(path, {
          path,
          words: headerWords(steps.filter((step) => typeof step === 'string').join(' ')),
          values: [],
        })
      fields.get(path)!.values.push(value)
    } else if (
      steps.length < MAX_DEPTH &&
      !(
        Array.isArray(value) &&
        (value.length > SHORT_LIST ||
          value.some((entry) => Array.isArray(entry) || typeof entry === 'string'))
      )
    ) {
      const entries = entriesOf(value)
      if (steps.length === 0 || entries.length <= SMALL_OBJECT)
        for (const [step, child] of entries) visit(child, [...steps, step])
    }
  }
  for (const record of records) if (isJsonObject(record)) visit(record, [])
  const depth = ({ path }: Field) => path.split(/[.[]/).length
  return [...fields.values()].sort((a, b) => depth(a) - depth(b))
}

function boardPaths(records: readonly unknown[]): string[] {
  const ranks = new Map<string, number>()
  for (const { path, rank } of records.flatMap((record) => boardsIn(record))) {
    ranks.set(makePath(path), (ranks.get(makePath(path)) ?? 0) + 1 + rank)
  }
  ranks.delete('')
  return [...ranks.keys()].sort((a, b) => ranks.get(b)! - ranks.get(a)!).slice(0, MAX_CHOICES)
}

/** Each number of a level, and the length of each list, by its path. */
export function numbersIn(value: unknown, steps: Step[] = []): [string, number][] {
  if (typeof value === 'number') return Number.isFinite(value) ? [[makePath(steps), value]] : []
  const entries = isJsonObject(value) ? Object.entries(value) : []
  if (steps.length > 0 && (Array.isArray(value) || entries.length > SMALL_OBJECT)) {
    return [[makePath(steps), Array.isArray(value) ? value.length : entries.length]]
  }
  return entries.flatMap(([key, child]) => numbersIn(child, [...steps, key]))
}
