import type { Game } from './game'
import { isJsonObject, sameJson } from './json'
import type { Model } from './model'
import { parseJson } from './parse-json'
import { fail, type Problem, type Result } from './result'
import { jsonPath, parseWith } from './schema'
import { metricsOf, tierBoundsFault } from './scoring'
import { capitalise, count } from './text'

export const MAX_MODEL_BYTES = 1_000_000

/** A model keeps a designer's script under this key, as a list of lines. */
const SCRIPT = 'script'
const LONG_LIST_CHARS = 40

export interface ModelChange {
  /** A JSON path into the model's file. */
  path: string
  /** In a script: the first line that differs. `before` and `after` then hold only the lines that do. */
  line?: number
  before: unknown
  after: unknown
}

/** Every value in which two models differ, apart from their versions. */
export function modelChanges(before: Model, after: Model): ModelChange[] {
  return changesWithin([], before, { ...after, modelVersion: before.modelVersion })
}

function changesWithin(path: PropertyKey[], before: unknown, after: unknown): ModelChange[] {
  if (sameJson(before, after)) return []
  if (isJsonObject(before) && isJsonObject(after)) {
    const [was, now] = [new Map(Object.entries(before)), new Map(Object.entries(after))]
    const keys = [...new Set([...was.keys(), ...now.keys()])]
    // One choice in place of another, such as a script for a template, is a single change.
    const isSwap = was.size === 1 && now.size === 1 && keys.length === 2
    if (!isSwap) return keys.flatMap((key) => changesWithin([...path, key], was.get(key), now.get(key)))
  }
  if (path.at(-1) === SCRIPT && Array.isArray(before) && Array.isArray(after))
    return [{ path: jsonPath(path), ...changedLines(before, after) }]
  if (
    Array.isArray(before) &&
    Array.isArray(after) &&
    before.length === after.length &&
    before.every(isJsonObject) &&
    // A list that keeps none of its entries was replaced, not edited.
    after.some((entry, at) => isJsonObject(entry) && entry.id === before[at]?.id)
  ) {
    // An entry's id says more than its position does.
    return before.flatMap((entry, at) =>
      changesWithin([...path, typeof entry.id === 'string' ? entry.id : at], entry, after[at]),
    )
  }
  return [{ path: jsonPath(path), before, after }]
}

/** How many entries two lists have in common at their start. */
export function sharedHead(a: unknown[], b: unknown[]): number {
  let head = 0
  while (head < Math.min(a.length, b.length) && sameJson(a[head], b[head])) head++
  return head
}

function changedLines(before: unknown[], after: unknown[]): Omit<ModelChange, 'path'> {
  const shorter = Math.min(before.length, after.length)
  const head = sharedHead(before, after)
  let tail = 0
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++
  const between = (lines: unknown[]) => lines.slice(head, lines.length - tail)
  return { line: head + 1, before: between(before), after: between(after) }
}

/** One side of a change, in words where its JSON would say little. */
export function describeSide(change: ModelChange, side: 'before' | 'after'): string {
  const value = change[side]
  if (Array.isArray(value)) {
    if (change.line) return value.length === 1 ? String(value[0]).trim() : count(value.length, 'line')
    const labels = value.map((entry) => isJsonObject(entry) && entry.label)
    if (labels.length > 0 && labels.every((label) => typeof label === 'string')) return labels.join(', ')
    // Two long lists that begin alike would look the same once they are cut to fit.
    const other = change[side === 'before' ? 'after' : 'before']
    const isLong = [value, other].some((each) => JSON.stringify(each ?? []).length > LONG_LIST_CHARS)
    const head = isLong && Array.isArray(other) ? sharedHead(value, other) : 0
    if (head > 0) return `[${['…', ...value.slice(head).map((entry) => JSON.stringify(entry))].join(',')}]`
  }
  const [only, ...others] = isJsonObject(value) ? Object.entries(value) : []
  if (only && others.length === 0) {
    const [key, inner] = only
    if (key === SCRIPT && Array.isArray(inner)) return `A script of ${count(inner.length, 'line')}`
    if (typeof inner === 'string') return `${capitalise(key)} “${inner}”`
  }
  return JSON.stringify(typeof value === 'number' ? Number(value.toPrecision(8)) : value) ?? '–'
}

/** Why this cannot be saved as the game's model, if it cannot. */
export function modelProblems(game: Game, candidate: unknown): Problem[] {
  const parsed = parseWith(game.modelSchema, candidate)
  if (!parsed.ok) return parsed.problems
  const scoring = game.scoring(parsed.value)
  const empty = metricsOf(scoring).filter(({ min, max }) => !(max > min))
  const boundsFault = scoring.tierBounds && tierBoundsFault(scoring.tierBounds)
  const weightless = scoring.parts.length > 0 && scoring.parts.every(({ weight }) => weight === 0)
  return [
    ...empty.map(({ label }) => ({ place: label, cause: 'The range must end above its start' })),
    ...(boundsFault ? [{ cause: boundsFault }] : []),
    ...(weightless ? [{ cause: 'At least one part needs a weight above 0' }] : []),
    ...(game.modelProblems?.(parsed.value) ?? []),
  ]
}

/** The model in a file, with its fields in the file's own order. */
export function parseModel(game: Game, text: string): Result<Model> {
  const json = parseJson(text)
  if (!json.ok) return json
  const problems = modelProblems(game, json.value)
  return problems.length > 0 ? fail(problems) : { ok: true, value: json.value as Model }
}
