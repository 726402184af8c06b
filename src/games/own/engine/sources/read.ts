import { parseJson } from '#core/json'
import { fail, inFile, ok, type Problem, type Result } from '#core/result'
import { capitalise, count } from '#core/text'
import { compareIds } from '#imports/sheet/ids'
import { hasMaps, readMaps } from '../maps/read'
import type { Recipe } from '../model'
import { commonFolder, fileNameOf, stemOf, textOf, type SourceFile } from './files'
import { readIndexes } from './index-files'
import { readJsonLevels } from './json/read'
import type { LevelSet, SourceFiles } from './level-set'
import { limitProblem } from './limits'
import { readTextLevels } from './text/read'

export { SOURCE_LIMITS } from './limits'

const LEVEL_FILE = /\.(txt|xsb|sok|json)$/i
/** What lies beside levels in a folder, and is passed over without a word. */
const COMPANIONS = [
  /(^|\/)(\.[^./]|(__MACOSX|node_modules)\/)/,
  /(^|\/)(read[-_ ]?me|licen[cs]e|copying|change(log|s)|credits|authors|notice|todo|requirements|cmakelists|makefile|package|tsconfig)([-_.][^/]*)?$/i,
  /\.(md|html?|css|[jt]sx?|[cm]js|py|cs|gd|lua|meta|import|bak|png|jpe?g|gif|svg|wav|mp3|ogg|pdf|zip|csv|tsv|xlsx|ini|db|schema\.json)$/i,
]

/** Reads a designer's files, whichever of the known formats they are in. */
export function readLevelSet(files: SourceFiles, recipe?: Recipe): Result<LevelSet> {
  if (hasMaps(files)) return readMaps(files)
  const paths = levelPaths([...files.keys()])
  if (paths.length === 0) {
    return fail({
      cause: 'There are no level files here',
      fix: 'Choose text grids, JSON levels, LDtk or Tiled files.',
    })
  }
  const tooMuch = limitProblem({ bytes: paths.reduce((sum, path) => sum + files.get(path)!.length, 0) })
  if (tooMuch) return fail({ file: paths.length === 1 ? paths[0] : undefined, ...tooMuch })

  const { texts, documents, unread } = parseFiles(paths, files)
  const { indexes, listed, faults } = readIndexes(paths, documents)
  const places = new Map(listed.map((path, at) => [path, at]))
  const inOrder = <Value>(some: SourceFile<Value>[]) =>
    some
      .filter(({ path }) => !indexes.has(path))
      .sort((a, b) => (places.get(a.path) ?? places.size) - (places.get(b.path) ?? places.size))
  const [textFiles, jsonFiles] = [inOrder(texts), inOrder(documents)]
  const readings = [
    ...(jsonFiles.length > 0 ? [readJsonLevels(jsonFiles, recipe)] : []),
    ...(textFiles.length > 0 ? [readTextLevels(textFiles)] : []),
  ]
  const problems = readings.flatMap((reading) => (reading.ok ? [] : reading.problems))
  const [set, other] = readings
    .flatMap((reading) => (reading.ok ? reading.value : []))
    .sort((a, b) => boardCount(b) - boardCount(a))
  if (!set) return fail([...unread, ...problems, ...faults])

  const leftOut = other && {
    file: other.levels[0]!.origin.file,
    cause: `Text and JSON are not read together, so ${count(other.levels.length, 'entry', 'entries')} here ${other.levels.length === 1 ? 'is' : 'are'} left out`,
  }
  const used = [...new Set(set.levels.map(({ origin }) => origin.file ?? ''))]
  return ok({
    ...set,
    name: set.name || gameName(used),
    faults: [...unread, ...faults, ...set.faults],
    warnings: [...set.warnings, ...problems, ...(leftOut ? [leftOut] : [])],
  })
}

const boardCount = ({ levels }: LevelSet) => levels.filter(({ content }) => content.rows.length > 0).length

/** The files to read, in natural order. A file that was chosen by itself is read whatever it is called. */
export function levelPaths(paths: string[]): string[] {
  if (paths.length === 1) return paths
  const root = commonFolder(paths)
  const wanted = paths.filter((path) => !COMPANIONS.some((pattern) => pattern.test(path.slice(root.length))))
  const usual = wanted.filter((path) => LEVEL_FILE.test(path))
  return (2 * usual.length >= wanted.length ? usual : wanted).sort(compareIds)
}

function parseFiles(paths: readonly string[], files: SourceFiles) {
  const texts: SourceFile<string>[] = []
  const documents: SourceFile<unknown>[] = []
  const unread: Problem[] = []
  for (const path of paths) {
    const text = inFile(path, textOf(files.get(path)!))
    if (!text.ok) unread.push(...text.problems)
    else if (/\.json$/i.test(path) || /^\s*(\{\s*"|\[\s*[{"]|\[\s*\[\s*[\d"[-])/.test(text.value)) {
      const json = inFile(path, parseJson(text.value))
      if (json.ok) documents.push({ path, value: json.value })
      else unread.push(...json.problems)
    } else texts.push({ path, value: text.value })
  }
  return { texts, documents, unread }
}

/** The file's name, or that of the nearest folder that says more than "levels". */
function gameName(paths: readonly string[]): string {
  const folders = commonFolder(paths).split('/').reverse().map(fileNameOf)
  const names = [...(paths.length === 1 ? [stemOf(paths[0]!)] : []), ...folders].filter((name) =>
    /[\p{L}\d]/u.test(name),
  )
  const telling = names.find(
    (name) => !/^(levels?|puzzles|maps|stages|data|assets|src|public|resources|json)$/i.test(name),
  )
  return capitalise((telling ?? names[0] ?? 'My game').replace(/[_-]+/g, ' '))
}
