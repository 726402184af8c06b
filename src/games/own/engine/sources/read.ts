import { fail, ok, type Result } from '#core/result'
import { capitalise } from '#core/text'
import type { Recipe } from '../model'
import { commonFolder, stemOf, type SourceFile } from './files'
import { readIndexes } from './indexes'
import { readJsonLevels } from './json/read'
import type { LevelSet, SourceFiles } from './level-set'
import { limitProblem } from './limits'
import { hasMaps, readMaps } from './maps/read'
import { CHOOSE_LEVELS, levelPaths, parseFiles } from './parse'
import { readTextLevels } from './text/read'

export { levelPaths } from './parse'
export { SOURCE_LIMITS } from './limits'

const PLAIN_NAME = /^(levels?|puzzles|maps|stages|data|assets|src|public|resources|json)$/i

/**
 * Reads a designer's files, whichever of the known formats they are in. For JSON, `recipe` must fit, whereas the
 * recipe of an `earlier` import is used only as far as it still does.
 */
export function readLevelSet(
  files: SourceFiles,
  recipe: Recipe = {},
  earlier: Recipe = {},
): Result<LevelSet> {
  if (hasMaps(files)) return readMaps(files)
  const paths = levelPaths([...files.keys()])
  if (paths.length === 0) return fail({ cause: 'There are no level files here', fix: CHOOSE_LEVELS })
  const chosen = paths.map((path) => ({ path, value: files.get(path)! }))
  const tooMuch = limitProblem({ bytes: chosen.reduce((sum, { value }) => sum + value.length, 0) })
  if (tooMuch) return fail({ file: paths.length === 1 ? paths[0] : undefined, ...tooMuch })

  const { texts, documents, unread } = parseFiles(chosen)
  const { indexes, places, absent } = readIndexes(paths, documents)
  const placeOf = ({ path }: SourceFile<unknown>) => places.get(path) ?? places.size
  const inOrder = <Value>(some: SourceFile<Value>[]) =>
    some.filter(({ path }) => !indexes.has(path)).sort((a, b) => placeOf(a) - placeOf(b))
  const [textFiles, jsonFiles] = [inOrder(texts), inOrder(documents)]
  const readings = [
    ...(jsonFiles.length > 0 ? [readJsonLevels(jsonFiles, { given: recipe, earlier })] : []),
    ...(textFiles.length > 0 ? [readTextLevels(textFiles)] : []),
  ]
  const refusals = readings.flatMap((reading) => (reading.ok ? [] : reading.problems))
  // Where text lies beside JSON, one holds the levels and the other is about them.
  const [set, ...others] = readings
    .flatMap((reading) => (reading.ok ? reading.value : []))
    .sort((a, b) => boardCount(b) - boardCount(a))
  if (!set) return fail([...unread, ...absent, ...refusals])

  const cause = 'Text and JSON are not read together, so this file is left out'
  return ok({
    ...set,
    name: set.name || gameName(filesOf(set)),
    faults: [...unread, ...absent.filter(({ file }) => indexes.has(file)), ...set.faults],
    warnings: [...set.warnings, ...refusals, ...others.flatMap(filesOf).map((file) => ({ file, cause }))],
  })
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
