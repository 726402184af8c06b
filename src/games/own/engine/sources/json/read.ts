import { groupBy } from '#core/group'
import { isJsonObject } from '#core/json'
import { fail, inFile, ok, type Problem, type Result } from '#core/result'
import { jsonPath } from '#core/schema'
import { excerpt } from '#core/text'
import { cutRecords, isNumber } from '#imports/json-frame'
import { boardOf, symbolCounts } from '../../level'
import { isSolverMetric } from '../../metrics'
import type { Recipe } from '../../model'
import { placesOf, type JsonFile } from '../files'
import { identify, type FoundLevel } from '../identify'
import type { LevelSet, SourceLevel } from '../level-set'
import { limitProblem, SOURCE_LIMITS, TOO_MANY_CELLS } from '../limits'
import { drawnRows, symbolNamesIn, symbolsFor } from '../matrix'
import { isRecord, statedSize } from './board'
import { chapterName, type Entry } from './entries'
import { isNumbering, numbersIn } from './fields'
import { makePath, parsePath, textAt, valueAt } from './path'
import { fieldReader, settleRecipe, type Recipes } from './recipe'

type ReadEntry = Entry & ReturnType<ReturnType<typeof fieldReader>>

/** The levels of a longer file are written back from their values, which loses only their spacing. */
const MAX_KEPT_TEXT = 8 * 2 ** 20

const NO_LEVELS: Problem = {
  cause: 'There are no levels in this JSON',
  fix: 'A level needs a board or some numbers. If it has them, name their place in a recipe.',
}

/** Reads JSON levels. What the recipe leaves out is guessed. */
export function readJsonLevels(files: readonly JsonFile[], recipes: Recipes): Result<LevelSet> {
  const set = readAll(files, recipes)
  return files.length === 1 ? inFile(files[0]!.path, set) : set
}

function readAll(files: readonly JsonFile[], recipes: Recipes): Result<LevelSet> {
  const settled = settleRecipe(files, recipes)
  if (!settled.ok) return settled
  const { recipe, recipeChoices } = settled.value
  const read = fieldReader(recipe)
  const entries = withoutStrangers(
    settled.value.entries.map((entry) => ({ ...entry, ...read(entry.record) })),
  )
  const [first, second] = entries
  // Settings and manifests have lists and numbers too.
  if (!second && first?.path.length === 0 && !first.isDrawn && !first.id) return fail(NO_LEVELS)
  const boards = entries.flatMap(({ board }) => (board ? [board] : []))
  const tooLarge = limitProblem({ cells: boards.flat().reduce((sum, row) => sum + row.length, 0) })
  if (tooLarge) return fail(tooLarge)

  const symbols = symbolsFor(boards)
  const found = levelsOf(entries, recipe, symbols)
  const used = new Set(entries.map(({ file }) => file))
  const faults: Problem[] = []
  const warnings = [
    ...settled.value.warnings,
    ...files
      .filter(({ path }) => !used.has(path))
      .map(({ path }) => ({
        file: path,
        cause: 'This file holds no level like the others, so it is left out',
      })),
  ]
  const levels = identify(found).filter(({ id, content, origin }, at) => {
    const entry = entries[at]!
    const where = { file: entry.file, place: jsonPath(entry.path) || undefined }
    const isTooLarge = content.rows.length * content.width > SOURCE_LIMITS.cells
    const cause = isTooLarge ? TOO_MANY_CELLS : shapeFault(entry, recipe)
    if (cause) faults.push({ ...where, cause })
    else if (!entry.board && 2 * boards.length >= entries.length) {
      const lacks = recipe.board ? ` at “${recipe.board}”` : ''
      warnings.push({ ...where, cause: `Unlike the others, this level has no board${lacks}` })
    } else if (entry.id && origin.positional && !found[at]!.isNumbered) {
      warnings.push({
        ...where,
        cause: `Another level has the id “${excerpt(entry.id)}”, so this one is known by its place, as “${id}”`,
      })
    }
    return !cause
  })
  if (!levels.some(({ content }) => content.width > 0 || Object.keys(content.numbers ?? {}).length > 0)) {
    return fail(levels.length === 0 && entries.some(({ isDrawn }) => isDrawn) ? faults : NO_LEVELS)
  }

  const documents = files.map(({ value }) => value)
  const collection = files.length === 1 && entries[0]!.path.length > 0 ? documents[0] : undefined
  return ok({
    format: 'json',
    name: textAt(collection, ['name']) ?? textAt(collection, ['title']) ?? '',
    levels: withTexts(levels, files),
    faults,
    warnings,
    symbolNames: symbolNamesIn(
      [...documents, ...entries.flatMap(({ record, holder }) => [record, holder])],
      symbols,
    ),
    recipe,
    recipeChoices,
  })
}

/** Each level keeps its own text, and a file's first level what is left around them. */
function withTexts(levels: readonly SourceLevel[], files: readonly JsonFile[]): SourceLevel[] {
  const sources = new Map<string | undefined, string>(files.map(({ path, text }) => [path, text]))
  return [...groupBy(levels, ({ origin }) => origin.file)].flatMap(([file, held]) => {
    const paths = held.map(({ origin }) => origin.json!.path)
    const source = sources.get(file)!
    const { frame, texts } = paths.some(({ length }) => length === 0)
      ? { frame: undefined, texts: [source] }
      : cutRecords(source, paths)
    const isKept = source.length <= MAX_KEPT_TEXT
    return held.map((level, at) => {
      const json = {
        path: paths[at]!,
        text: isKept ? texts[at] : undefined,
        frame: at === 0 ? frame : undefined,
      }
      return { ...level, origin: { ...level.origin, json } }
    })
  })
}

function shapeFault({ record, board, isDrawn }: ReadEntry, recipe: Recipe): string | undefined {
  if (!isRecord(record)) return 'This is no level: an object or a board was expected'
  return isDrawn && !board
    ? `Its “${recipe.board}” is no board: rows of text or a matrix was expected`
    : undefined
}

/** A folder of levels may hold settings too: files with no board, and few of the fields that most levels have. */
function withoutStrangers(entries: ReadEntry[]): ReadEntry[] {
  const counts = new Map<string, number>()
  for (const { record } of entries) {
    for (const key of Object.keys(isJsonObject(record) ? record : {}))
      counts.set(key, (counts.get(key) ?? 0) + 1)
  }
  const usual = [...counts.keys()].filter((key) => 2 * counts.get(key)! >= entries.length)
  const isAlike = ({ record, isDrawn }: ReadEntry) =>
    isDrawn ||
    2 * usual.filter((key) => valueAt(record, [key]) !== undefined).length > usual.length ||
    usual.length === 0
  const levelFiles = new Set(entries.filter(isAlike).map(({ file }) => file))
  return levelFiles.size > 0 ? entries.filter(({ file }) => levelFiles.has(file)) : entries
}

function levelsOf(
  entries: readonly ReadEntry[],
  recipe: Recipe,
  symbols: ReadonlyMap<string, string>,
): FoundLevel[] {
  const boards = entries.map(({ board = [], record }) => {
    const rows = drawnRows(board, symbols)
    const { width = 0, height = 0 } = statedSize(record)
    return rows.length > 0 ? boardOf(rows) : { rows, width, height }
  })
  const drawn = symbolCounts(boards.flatMap(({ rows }) => rows))
  const notMetrics = new Set(
    [recipe.id, recipe.name, recipe.board].map((path) => path && makePath(parsePath(path))),
  )
  const places = placesOf([...new Set(entries.map(({ file }) => file))])

  return entries.map(({ record, file, path, key, worlds, id, name, label, par, moveLimit }, at) => {
    const board = boards[at]!
    const numbers = numbersIn(record).flatMap(([metric, value]) => {
      const size = metric === 'width' || metric === 'height' ? board[metric] : undefined
      if (notMetrics.has(metric) || value === size) return []
      // What the studio counts or solves keeps its own name.
      const isTaken =
        size !== undefined || isSolverMetric(metric) || drawn.has(metric) || metric === '__proto__'
      return [[isTaken ? `stated ${metric}` : metric, value] as const]
    })
    const place = places.size > 1 ? places.get(file) : undefined
    const isOwnFile = path.length === 0
    const chapter =
      [isOwnFile ? place?.folder : place?.key, ...worlds].filter(Boolean).join(' / ') || statedChapter(record)
    return {
      key: id ?? key ?? (isOwnFile ? places.get(file)!.key : undefined),
      isNumbered: id === undefined ? isNumber(key ?? '') : isNumbering(recipe.id ?? ''),
      name,
      group: chapter,
      content: { ...board, numbers: Object.fromEntries(numbers), par, moveLimit, record },
      origin: { format: 'json', file, chapter, label, json: { path } },
    }
  })
}

function statedChapter(record: unknown): string | undefined {
  const [world, chapter] = [textAt(record, ['world']), textAt(record, ['chapter'])]
  return world ? chapterName('World', world) : chapter && chapterName('Chapter', chapter)
}
