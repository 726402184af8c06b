import { isJsonObject } from '#core/json'
import { mean } from '#core/statistics/summary'
import { headerWords } from '#imports/sheet/columns'
import type { Recipe } from '../../model'
import type { LevelSet } from '../level-set'
import { boardsIn } from './board'
import { entriesOf, makePath, type Step } from './path'

/** A path at which levels have text or a number. */
interface Field {
  path: string
  /** Its keys as plain words: "stars max absolute". */
  words: string
  depth: number
  values: (string | number)[]
}

const MAX_DEPTH = 4
/** A longer list or a larger object holds things in a level, such as its enemies, rather than facts about it. */
const SHORT_LIST = 5
const SMALL_OBJECT = 40
const MAX_CHOICES = 60

const named = (...names: string[]) =>
  names.map(
    (name) =>
      new RegExp(
        `^((meta|metadata|info|level|data|config|settings|properties|attributes|fields) )*(${name})( en)?$`,
      ),
  )
const IDS = named('id|uid|uuid', '(stage|puzzle|map) id')
/** These may mean something else, so they are ids only where no two levels share one. */
const NUMBERINGS = named('level|stage|number|num|no')
const LESSER_IDS = [...named('slug|key|code'), ...NUMBERINGS]
const NAMES = named('(display )?name', 'title', 'label')
const LABELS = named('difficulty( (label|name|level))?', 'tier|diff')

const MOVES = /\b(moves?|steps?|turns?|pushes)\b/
const NOT_MOVES = /\b(time|secs?|seconds|ms|score|points|coins|speed)\b|^max(imum)? stars$|^stars max$/
const LIMIT = /\b(max|maximum|limits?|allowed|budget)\b/
const BEST = /\b(optimal|optimum|best|min|minimum|fewest|shortest|target|perfect|ideal)\b/
const AWARD = /\b(stars?|medals?)\b/

/** The likeliest path for each field of a recipe, and the paths that it could be instead. */
export function guessFields(records: readonly unknown[]): {
  guessed: Recipe
  choices: NonNullable<LevelSet['recipeChoices']>
} {
  const boards = boardPaths(records)
  const fields = fieldsIn(records).filter(({ path }) => path !== boards[0])
  const firstOf = (patterns: RegExp[], among: Field[]) =>
    patterns.flatMap((pattern) => among.filter(({ words }) => pattern.test(words)))[0]?.path
  const variety = ({ values }: Field) => new Set(values).size
  const varied = fields.filter(
    (field) =>
      2 * field.values.length >= records.length && variety(field) >= Math.min(2, field.values.length),
  )
  const unique = varied.filter((field) => variety(field) === records.length)
  const numbers = fields.filter(({ values }) => values.some((value) => moveCount(value)))
  const paths = (among: Field[]) => among.slice(0, MAX_CHOICES).map(({ path }) => path)
  return {
    guessed: {
      id: firstOf(IDS, varied) ?? firstOf(LESSER_IDS, unique),
      name: firstOf(NAMES, fields),
      board: boards[0],
      ...guessMoveFields(numbers),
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

/** Whether a path holds a level's number, which is likely to change when another is inserted. */
export function isNumbering(path: string): boolean {
  return NUMBERINGS.some((pattern) => pattern.test(headerWords(path)))
}

function guessMoveFields(numbers: readonly Field[]): Pick<Recipe, 'par' | 'moveLimit'> {
  const having = (...patterns: RegExp[]) =>
    numbers.filter(({ words }) => !NOT_MOVES.test(words) && patterns.every((pattern) => pattern.test(words)))
  const average = ({ values }: Field) => mean(values.flatMap((value) => moveCount(value) ?? []))
  // The strictest bound that earns an award is the best that the author thinks possible.
  const awards = [...having(AWARD, MOVES), ...having(AWARD, LIMIT)].sort((a, b) => average(a) - average(b))
  const [par] = [
    ...having(/\bpar\b/),
    ...having(BEST, MOVES),
    ...having(/^(optimal|(optimal|solution) length)$/),
    ...awards,
  ]
  // Plain "moves" may be either, and a longer solution is wrong in both cases.
  const limit = [...having(LIMIT, MOVES), ...having(/^moves$/)].find(
    (field) => field !== par && !awards.includes(field),
  )
  return { par: par?.path, moveLimit: limit?.path }
}

/** Games write 0 or -1 for a par that they do not have. */
export function moveCount(value: unknown): number | undefined {
  const isPlain = typeof value === 'number' || typeof value === 'string'
  return isPlain && /^[1-9]\d{0,8}$/.test(String(value)) ? Number(value) : undefined
}

/** The shallowest first. */
function fieldsIn(records: readonly unknown[]): Field[] {
  const fields = new Map<string, Field>()
  const holdsFacts = (value: unknown) =>
    Array.isArray(value)
      ? value.length <= SHORT_LIST && value.every((entry) => typeof entry === 'number' || isJsonObject(entry))
      : isJsonObject(value) && Object.keys(value).length <= SMALL_OBJECT
  const visit = (parent: unknown, above: Step[]) => {
    for (const [step, value] of entriesOf(parent)) {
      const steps = [...above, step]
      if (steps.length < MAX_DEPTH && holdsFacts(value)) visit(value, steps)
      if (typeof value !== 'string' && typeof value !== 'number') continue
      const path = makePath(steps)
      if (fields.get(path)?.values.push(value)) continue
      const words = headerWords(steps.filter((each) => typeof each === 'string').join(' '))
      fields.set(path, { path, words, depth: steps.length, values: [value] })
    }
  }
  for (const record of records.filter(isJsonObject)) visit(record, [])
  return [...fields.values()].sort((a, b) => a.depth - b.depth)
}

/** The likeliest first: in most levels, under a telling key, and in no list. */
function boardPaths(records: readonly unknown[]): string[] {
  const votes = new Map<string, number>()
  for (const { path, isNamed } of records.filter(isJsonObject).flatMap((record) => boardsIn(record))) {
    const vote = 1 + 2 * Number(isNamed) + Number(path.every((step) => typeof step === 'string'))
    votes.set(makePath(path), (votes.get(makePath(path)) ?? 0) + vote)
  }
  return [...votes.keys()].sort((a, b) => votes.get(b)! - votes.get(a)!).slice(0, MAX_CHOICES)
}

/** Each number of a level, and the length of each list, by its path. */
export function numbersIn(record: unknown, above: Step[] = []): [string, number][] {
  return Object.entries(isJsonObject(record) ? record : {}).flatMap(([key, value]): [string, number][] => {
    const steps = [...above, key]
    if (isJsonObject(value) && Object.keys(value).length <= SMALL_OBJECT) return numbersIn(value, steps)
    const size = sizeOf(value)
    return Number.isFinite(size) ? [[makePath(steps), size]] : []
  })
}

/** JSON that was made from a spreadsheet has its numbers in quotes. */
function sizeOf(value: unknown): number {
  if (Array.isArray(value)) return value.length
  if (isJsonObject(value)) return Object.keys(value).length
  const isQuoted = typeof value === 'string' && /^-?(0|[1-9]\d{0,6})(\.\d+)?$/.test(value)
  return typeof value === 'number' || isQuoted ? Number(value) : NaN
}
