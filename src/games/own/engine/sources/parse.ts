import { mergeConflictIn, parseJson } from '#core/parse-json'
import { fail, inFile, ok, type Problem, type Result } from '#core/result'
import { decodeText } from '#core/text'
import { compareIds } from '#imports/sheet/ids'
import { cleanText } from '#imports/sheet/records'
import { commonFolder, type JsonFile, type SourceFile } from './files'

export const CHOOSE_LEVELS = 'Choose text grids, a Sokoban set, JSON levels, or LDtk or Tiled files.'

export const NOT_TEXT = 'This is not a text file'

const NOT_READ = {
  cause: 'Levels are not read from source code, YAML or TOML',
  fix: 'Write them out as JSON or as text grids.',
}

const LEVEL_FILE = /\.(txt|xsb|sok|json|lvl|lev|level|grid|maze)$/i
const PROGRAM_OR_DATA = /\.([cm]?[jt]s|py|cs|gd|lua|ya?ml|toml)$/i
const JSON_START = /^\s*(\{\s*"|\[\s*[{"]|(\[\s*){2,}(-?\d+\s*,|["{]))/
/** What lies beside levels in a folder, and is passed over without a word. */
const COMPANIONS = [
  /(^|\/)(\.[^./]|(__MACOSX|node_modules)\/)/,
  /(^|\/)(read[-_ ]?me|licen[cs]e|copying|changelog|credits|authors|notice|requirements)([-_.][^/]*)?$/i,
  /(^|\/)(package(-lock)?\.json|tsconfig[^/]*|cmakelists\.txt|makefile)$/i,
  /\.(md|html?|css|[cm]?[jt]sx?|py|cs|gd|lua|meta|import|bak|ini|db|schema\.json)$/i,
  /\.(png|jpe?g|gif|svg|wav|mp3|ogg|ttf|pdf|zip|csv|tsv|xlsx)$/i,
]

/** The files worth reading as text or JSON, in natural order. One that was chosen alone is read whatever it is called. */
export function levelPaths(paths: string[]): string[] {
  if (paths.length === 1) return paths
  const wanted = withoutCompanions(paths)
  const usual = wanted.filter((path) => LEVEL_FILE.test(path))
  // Where most files have some other ending, it is the game's own.
  return (2 * usual.length >= wanted.length ? usual : wanted).sort(compareIds)
}

/** Beside maps lie tilesets and much else, so only the usual endings count there. */
export function levelPathsBesideMaps(paths: readonly string[]): string[] {
  return withoutCompanions(paths)
    .filter((path) => LEVEL_FILE.test(path))
    .sort(compareIds)
}

export function withoutCompanions(paths: readonly string[]): string[] {
  const root = commonFolder(paths)
  return paths.filter((path) => !COMPANIONS.some((pattern) => pattern.test(path.slice(root.length))))
}

export function parseFiles(files: readonly SourceFile<Uint8Array>[]) {
  const texts: SourceFile<string>[] = []
  const documents: JsonFile[] = []
  const unread: Problem[] = []
  for (const { path, value: bytes } of files) {
    const text = inFile(path, PROGRAM_OR_DATA.test(path) ? fail(NOT_READ) : textOf(bytes))
    if (!text.ok) unread.push(...text.problems)
    else if (/\.json$/i.test(path) || JSON_START.test(text.value)) {
      const json = inFile(path, parseJson(text.value))
      if (json.ok) documents.push({ path, value: json.value, text: text.value })
      else unread.push(...json.problems)
    } else texts.push({ path, value: text.value })
  }
  return { texts, documents, unread }
}

function textOf(bytes: Uint8Array): Result<string> {
  const decoded = decodeText(bytes)
  // oxlint-disable-next-line no-control-regex -- control characters are what it looks for
  if (/[\x01-\x08\x0e-\x19]|\0{4}|^%PDF/.test(decoded.slice(0, 4096))) {
    return fail({ cause: NOT_TEXT, fix: CHOOSE_LEVELS })
  }
  const text = cleanText(decoded)
  if (text.trim() === '') return fail({ cause: 'The file is empty' })
  const conflict = mergeConflictIn(text)
  // A row of conveyor belts looks like one marker, but a conflict has its middle one too.
  return conflict && /^={7}$/m.test(text) ? fail(conflict) : ok(text)
}
