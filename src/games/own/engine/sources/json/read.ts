import { isJsonObject } from '#core/json'
import { fail, ok, type Problem, type Result } from '#core/result'
import { jsonPath } from '#core/schema'
import { excerpt, list } from '#core/text'
import { boardOf } from '../../level'
import { isSolverMetric } from '../../metrics'
import type { Recipe } from '../../model'
import { placesOf, type SourceFile } from '../files'
import { identify, type FoundLevel } from '../identify'
import type { LevelSet } from '../level-set'
import { limitProblem, SOURCE_LIMITS, TOO_MANY_CELLS } from '../limits'
import { asBoard, statedSize } from './board'
import { guessFields, LEVEL_FIELDS, moveCount, numbersIn } from './fields'
import { entriesIn, guessLists, type Entry } from './lists'
import { makePath, parsePath, valueAt, type Path } from './path'
import { symbolNamesIn, symbolsFor } from './symbols'

type FileEntry = Entry & { file: string }
type Paths = { [Field in (typeof LEVEL_FIELDS)[number]]?: Path }

const FIELD_NAMES = {
  list: 'list of levels',
  id: 'id',
  name: 'name',
  board: 'board',
  par: 'par',
  moveLimit: 'move limit',
  label: 'label',
}

/** Reads JSON levels. What the recipe leaves out is guessed. */
export function readJsonLevels(files: readonly SourceFile<unknown>[], given: Recipe = {}): Result<LevelSet> {
  const documents = files.map(({ value }) => value)
  const onlyFile = files.length === 1 ? files[0]!.path : undefined
  const lists = guessLists(documents)
  const listPath = given.list ?? lists[0] ?? ''
  const listed = files.flatMap(({ path: file, value }) =>
    entriesIn(value, listPath).map((entry) => ({ ...entry, file })),
  )
  const tooMany = limitProblem({ levels: listed.length })
  if (tooMany) return fail({ file: onlyFile, ...tooMany })
  if (given.list && !listed.some(isLevel))
    return fail({ file: onlyFile, ...wrongPath('list', given.list, lists) })

  const { guessed, choices } = guessFields(listed.map(({ record }) => record))
  const recipe: Recipe = { list: listPath }
  const paths: Paths = {}
  for (const field of LEVEL_FIELDS) {
    const path = given[field] ?? guessed[field]
    if (path !== undefined) recipe[field] = path
    if (!path) continue
    paths[field] = parsePath(path)
    if (
      !listed.some(
        ({ record }) =>
          fieldsOf(record, { [field]: paths[field] })[field] !== undefined && isJsonObject(record),
      )
    ) {
      if (given[field]) return fail({ file: onlyFile, ...wrongPath(field, path, choices[field]) })
    }
  }

  const entries = withoutStrangers(listed, paths)
  const { found, symbolNames } = levelsOf(entries, paths, documents)
  const faults: Problem[] = []
  const used = new Set(entries.map(({ file }) => file))
  const warnings: Problem[] = files.flatMap(({ path: file }) =>
    used.has(file) ? [] : { file, cause: 'This file holds no level like the others, so it is left out' },
  )
  const levels = identify(found).filter(({ id, content, origin }, at) => {
    const entry = entries[at]!
    const where = (path: Path = []) => ({
      file: entry.file,
      place: jsonPath([...entry.path, ...path.filter((step) => step !== null)]) || undefined,
    })
    if (!isLevel(entry))
      faults.push({ ...where(), cause: 'This is no level: an object or a board was expected' })
    else if (content.rows.length === 0 && paths.board && valueAt(entry.record, paths.board)) {
      faults.push({ ...where(paths.board), cause: 'This is no board: rows of text or a matrix was expected' })
    } else if (content.rows.length * content.width > SOURCE_LIMITS.cells)
      faults.push({ ...where(paths.board), cause: TOO_MANY_CELLS })
    else {
      const { key } = found[at]!
      if (key && origin.positional)
        warnings.push({
          ...where(paths.id),
          cause: `Another level has the id “${excerpt(key)}” too, so this one is known by its position, as “${id}”`,
        })
      return true
    }
    return false
  })

  const isMeasurable = levels.some(
    ({ content }) =>
      content.rows.length > 0 || content.width > 0 || Object.keys(content.numbers ?? {}).length > 0,
  )
  if (!isMeasurable) {
    const fix = 'A level needs a board or some numbers. If the file has them, name the list in a recipe.'
    return fail(
      faults.length > 0 && lists.length > 0
        ? faults
        : { file: onlyFile, cause: 'There are no levels in this JSON', fix },
    )
  }
  const tooLarge = limitProblem({
    cells: levels.reduce((sum, { content }) => sum + content.rows.length * content.width, 0),
  })
  if (tooLarge) return fail({ file: onlyFile, ...tooLarge })
  const title =
    onlyFile &&
    entries[0]!.path.length > 0 &&
    (textAt(documents[0], ['name']) ?? textAt(documents[0], ['title']))
  return ok({
    format: 'json',
    name: title || '',
    levels,
    faults,
    warnings,
    symbolNames,
    recipe,
    recipeChoices: { list: lists, ...choices },
  })
}

const isLevel = ({ record }: Entry) => isJsonObject(record) || asBoard(record) !== undefined

function wrongPath(field: keyof Recipe, path: string, choices: readonly string[] = []): Problem {
  const others = choices
    .filter(Boolean)
    .slice(0, 6)
    .map((choice) => `“${choice}”`)
  return {
    place: path,
    cause: `The recipe's ${FIELD_NAMES[field]} is not at this path`,
    fix: others.length > 0 ? `It could be at ${list(others, 'or')}.` : `Take “${field}” out of the recipe.`,
  }
}

function textAt(record: unknown, path: Path | undefined): string | undefined {
  const value = path && valueAt(record, path)
  return typeof value === 'string' || typeof value === 'number'
    ? String(value).replace(/\s+/g, ' ').trim() || undefined
    : undefined
}

/** What a level has at each of a recipe's paths. A level that is no object is its own board. */
function fieldsOf(record: unknown, paths: Paths) {
  const board = isJsonObject(record)
    ? paths.board && asBoard(valueAt(record, paths.board), valueAt(record, paths.board.slice(0, -1)))
    : asBoard(record)
  return {
    board,
    id: textAt(record, paths.id),
    name: textAt(record, paths.name),
    label: textAt(record, paths.label),
    par: moveCount(textAt(record, paths.par)),
    moveLimit: moveCount(textAt(record, paths.moveLimit)),
  }
}

/** A folder of levels may hold settings too: files with no board, and few of the fields that most files have. */
function withoutStrangers(entries: FileEntry[], paths: Paths): FileEntry[] {
  const keysOf = ({ record }: Entry) => (isJsonObject(record) ? Object.keys(record) : [])
  const counts = new Map<string, number>()
  for (const key of entries.flatMap(keysOf)) counts.set(key, (counts.get(key) ?? 0) + 1)
  const usual = [...counts.keys()].filter((key) => 2 * counts.get(key)! > entries.length)
  const isStranger = (entry: Entry) =>
    !fieldsOf(entry.record, paths).board &&
    2 * usual.filter((key) => valueAt(entry.record, [key]) !== undefined).length < usual.length
  const levelFiles = new Set(entries.filter((entry) => !isStranger(entry)).map(({ file }) => file))
  return entries.filter(({ file }) => levelFiles.has(file))
}

function levelsOf(entries: readonly FileEntry[], paths: Paths, documents: readonly unknown[]) {
  const fields = entries.map(({ record }) => fieldsOf(record, paths))
  const symbols = symbolsFor(fields.flatMap(({ board }) => (board ? [board] : [])))
  const boards = fields.map(({ board = [] }) =>
    boardOf(
      board.map((row) => (typeof row === 'string' ? row : row.map((cell) => symbols.get(cell)).join(''))),
    ),
  )
  const drawn = new Set<string>()
  for (const { rows } of boards) for (const row of rows) for (const symbol of row) drawn.add(symbol)
  const notMetrics = new Set([paths.id, paths.name, paths.board].map((path) => path && makePath(path)))
  const places = placesOf([...new Set(entries.map(({ file }) => file))])

  const found = entries.map(({ record, file, path, key, worlds }, at): FoundLevel => {
    const { id, name, label, par, moveLimit } = fields[at]!
    const { width = 0, height = 0 } = boards[at]!.rows.length > 0 ? boards[at]! : statedSize(record)
    const numbers = numbersIn(isJsonObject(record) ? record : {}).flatMap(([metric, value]) => {
      const size = metric === 'width' ? width : metric === 'height' ? height : undefined
      if (notMetrics.has(metric) || value === size) return []
      const isTaken =
        size !== undefined || isSolverMetric(metric) || drawn.has(metric) || metric === '__proto__'
      return [[isTaken ? `stated ${metric}` : metric, value] as const]
    })
    const place = places.get(file)!
    const isOwnFile = path.length === 0 && places.size > 1
    const within = isOwnFile ? [place.folder] : [places.size > 1 ? place.key : undefined, ...worlds]
    const chapter = within.filter(Boolean).join(' / ') || statedChapter(record)
    return {
      key: id ?? key ?? (isOwnFile ? place.key : undefined),
      name,
      group: chapter,
      content: {
        ...boards[at]!,
        width,
        height,
        numbers: Object.fromEntries(numbers),
        par,
        moveLimit,
        record,
      },
      origin: { format: 'json', file, chapter, label },
    }
  })
  const holders = entries.flatMap(({ record }) => [record, valueAt(record, paths.board?.slice(0, -1) ?? [])])
  return { found, symbolNames: symbolNamesIn([...documents, ...new Set(holders)], symbols) }
}

function statedChapter(record: unknown): string | undefined {
  const [world, chapter] = [textAt(record, ['world']), textAt(record, ['chapter'])]
  const worded = (noun: string, text?: string) => (text && /^\d+$/.test(text) ? `${noun} ${text}` : text)
  return worded('World', world) ?? worded('Chapter', chapter)
}
