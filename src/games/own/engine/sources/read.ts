import { asUtf8, decodingProblems, isBinaryPath } from '#core/encoding'
import { fail, ok, type Problem, type Result } from '#core/result'
import { capitalise, decodeText, listSome } from '#core/text'
import type { Recipe } from '../model'
import { commonFolder, stemOf, type SourceFile } from './files'
import { listedFiles, readIndexes } from './indexes'
import { readJsonLevels } from './json/read'
import type { Recipes } from './json/recipe'
import type { LevelSet, SourceFiles } from './level-set'
import { limitProblem } from './limits'
import { isMapFile, mapReferences, readMaps } from './maps/read'
import {
  CHOOSE_LEVELS,
  levelPaths,
  levelPathsBesideMaps,
  NOT_TEXT,
  parseFiles,
  withoutCompanions,
} from './parse'
import { looksLikeLevels, startOf } from './sniff'
import { readTextLevels } from './text/read'

const MAX_NAMED = 3
const PLAIN_NAME = /^(levels?|puzzles|maps|stages|data|assets|src|public|resources|json)$/i

/**
 * Reads a designer's files, whichever of the known formats they are in. For JSON, `recipe` must fit, whereas the
 * recipe of an `earlier` import is used only as far as it still does.
 */
export function readLevelSet(
  given: SourceFiles,
  recipe: Recipe = {},
  earlier: Recipe = {},
  encoding?: string,
): Result<LevelSet> {
  const files = asUtf8(given, encoding)
  const set = readAnyFormat(files, { given: recipe, earlier })
  const undecodable = undecodableFiles(files, set)
  if (!set.ok) return fail([...set.problems, ...undecodable])
  return ok({ ...set.value, warnings: [...undecodable, ...set.value.warnings] })
}

/** A warning for each file that gave levels or faults, and was not decoded whole. */
function undecodableFiles(files: SourceFiles, set: Result<LevelSet>): Problem[] {
  const faults = (set.ok ? set.value.faults : set.problems).filter(({ cause }) => cause !== NOT_TEXT)
  const paths = new Set([...(set.ok ? filesOf(set.value) : []), ...faults.flatMap(({ file }) => file ?? [])])
  return [...paths].flatMap((path) => {
    const bytes = files.get(path)
    return bytes && !isBinaryPath(path) ? decodingProblems(path, decodeText(bytes)) : []
  })
}

function readAnyFormat(files: SourceFiles, recipes: Recipes): Result<LevelSet> {
  const paths = [...files.keys()]
  const mapPaths = new Set(paths.filter((path) => isMapFile(path, files.get(path)!)))
  if (mapPaths.size === 0) {
    const chosen = levelPaths(paths)
    const set = readTextOrJson(files, chosen, recipes)
    return set.ok
      ? ok(leavingOut(set.value, passedOver(files, chosen), 'Its ending is unlike the others’'))
      : set
  }

  const maps = readMaps(files)
  const others = readTextOrJson(
    files,
    levelPathsBesideMaps(paths).filter((path) => !mapPaths.has(path)),
    recipes,
  )
  if (!others.ok || boardCount(others.value) === 0) return maps
  const apart = 'Maps are not read together with text or JSON levels'
  if (boardCount(others.value) > (maps.ok ? maps.value.levels.length : mapPaths.size))
    return ok(leavingOut(others.value, [...mapPaths], apart))
  return maps.ok ? ok(leavingOut(maps.value, filesOf(others.value), apart)) : maps
}

/** The paths that a file needs, joined to its own folder. `siblings` are the names of the files beside it. */
export function referencedFiles(path: string, bytes: Uint8Array, siblings: readonly string[] = []): string[] {
  const needed = mapReferences(path, bytes, siblings)
  return needed.length > 0 ? needed : listedFiles(path, bytes)
}

function readTextOrJson(files: SourceFiles, paths: readonly string[], recipes: Recipes): Result<LevelSet> {
  if (paths.length === 0) return fail({ cause: 'There are no level files here', fix: CHOOSE_LEVELS })
  const chosen = paths.map((path) => ({ path, value: files.get(path)! }))
  const tooMuch = limitProblem({ bytes: chosen.reduce((sum, { value }) => sum + value.length, 0) })
  if (tooMuch) return fail({ file: paths.length === 1 ? paths[0] : undefined, ...tooMuch })

  const { texts, documents, unread } = parseFiles(chosen)
  const { indexes, places, absent } = readIndexes(paths, documents)
  const placeOf = ({ path }: SourceFile<unknown>) => places.get(path) ?? places.size
  const inOrder = <File extends SourceFile<unknown>>(some: File[]) =>
    some.filter(({ path }) => !indexes.has(path)).sort((a, b) => placeOf(a) - placeOf(b))
  const [textFiles, jsonFiles] = [inOrder(texts), inOrder(documents)]
  const readings = [
    ...(jsonFiles.length > 0 ? [readJsonLevels(jsonFiles, recipes)] : []),
    ...(textFiles.length > 0 ? [readTextLevels(textFiles)] : []),
  ]
  const refusals = readings.flatMap((reading) => (reading.ok ? [] : reading.problems))
  // Where text lies beside JSON, one holds the levels and the other is about them.
  const [set, ...others] = readings
    .flatMap((reading) => (reading.ok ? reading.value : []))
    .sort((a, b) => boardCount(b) - boardCount(a))
  if (!set) return fail([...unread, ...absent, ...refusals])

  const listing = documents
    .filter(({ path }) => indexes.has(path))
    .map(({ path, text }) => [path, text] as const)
  const whole = {
    ...set,
    levels: set.levels.map((level, at) =>
      at === 0 && listing.length > 0
        ? { ...level, origin: { ...level.origin, indexes: Object.fromEntries(listing) } }
        : level,
    ),
    name: set.name || gameName(filesOf(set)),
    faults: [...unread, ...absent.filter(({ file }) => indexes.has(file)), ...set.faults],
    warnings: [...set.warnings, ...refusals],
  }
  return ok(leavingOut(whole, others.flatMap(filesOf), 'Text and JSON are not read together'))
}

/** The files that may hold levels, but whose ending says nothing. */
function passedOver(files: SourceFiles, chosen: readonly string[]): string[] {
  const isChosen = new Set(chosen)
  return withoutCompanions([...files.keys()]).filter(
    (path) =>
      !isChosen.has(path) &&
      looksLikeLevels(path, startOf(files.get(path)!)) &&
      !files.get(path)!.includes(0),
  )
}

function leavingOut(set: LevelSet, [file, ...more]: readonly string[], reason: string): LevelSet {
  if (file === undefined) return set
  const cause = `${reason}, so this file is left out${more.length > 0 ? `, as ${more.length > 1 ? 'are' : 'is'} ${listSome(more, MAX_NAMED)}` : ''}`
  return {
    ...set,
    warnings: [...set.warnings, { file, cause, fix: 'If it holds levels, import it apart.' }],
  }
}

const boardCount = ({ levels }: LevelSet) => levels.filter(({ content }) => content.rows.length > 0).length
const filesOf = ({ levels }: LevelSet) => [...new Set(levels.flatMap(({ origin }) => origin.file ?? []))]

/** The file's name, or that of the nearest folder that says more than "levels". */
function gameName(paths: readonly string[]): string {
  const folders = commonFolder(paths).split('/').reverse()
  const names = [paths.length === 1 ? stemOf(paths[0]!) : '', ...folders].filter((name) =>
    /[\p{L}\d]/u.test(name),
  )
  const name = names.find((each) => !PLAIN_NAME.test(each)) ?? names[0] ?? 'My game'
  return capitalise(name.replace(/[_-]+/g, ' '))
}
