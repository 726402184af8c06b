// bytes -> records -> rows of named fields. Every import of a sheet or a log starts here.
import { fail, ok, type Result } from '#core/result'
import { list } from '#core/text'
import { say, type Reading, type Sentence } from './reading'
import { fileSettingsOf, isFor, mergeRecipes, type Recipe, type RecipeKind } from './recipe'
import { findColumn, quoted, type Aliases } from './sheet/columns'
import { exportedColumns } from './sheet/exported'
import { openSheetFile, type SheetFile } from './sheet/file'
import { fileSentences } from './sheet/file-reading'
import { refineSheet } from './sheet/refine'

/** What an importer tells the pipeline about its files. */
export interface ImportKind {
  id: RecipeKind
  /** For each field, the headers that suggest it. */
  aliases: Aliases
}

export interface ImportRequest {
  /** The user's corrections. */
  settings?: Recipe
  /** The recipes of earlier imports, the likeliest first. The first that fits the file is used. */
  kept?: readonly Recipe[]
}

/** A file that opened. Its reading can be shown and corrected even if it gives no result yet. */
export interface Imported<T> {
  reading: Reading
  result: Result<T>
}

export interface OpenedImport {
  /** With packed cells unpacked, missing values emptied, and only the rows that count. */
  sheet: SheetFile
  /** What is settled. Each of its `columns` is spelled as in the sheet. */
  recipe: Recipe
  /** The importer's own sentences, and how the records were found. Ask after a pass over the rows. */
  sentences: (own: readonly Sentence[]) => Sentence[]
}

export async function openImport(
  input: Uint8Array | string,
  kind: ImportKind,
  { settings = {}, kept = [] }: ImportRequest = {},
): Promise<Result<OpenedImport>> {
  if (settings.kind && settings.kind !== kind.id) {
    return fail({ cause: `The recipe is of the kind "${settings.kind}", and this import needs "${kind.id}"` })
  }
  const files = new Map<string, Result<SheetFile>>()
  async function open(recipe: Recipe): Promise<Result<SheetFile>> {
    const options = fileSettingsOf(recipe)
    const key = JSON.stringify(options)
    if (!files.has(key)) files.set(key, await openSheetFile(input, { ...options, aliases: kind.aliases }))
    return files.get(key)!
  }

  /** The studio's own export is plain CSV, however the file that it came from was laid out. */
  async function keptSettings(reused: Recipe): Promise<Recipe> {
    const { dateFormat: _, ...layout } = fileSettingsOf(reused)
    const plain = kind.id === 'levels' && Object.keys(layout).length > 0 ? await open(settings) : undefined
    if (!plain?.ok || exportedColumns(plain.value).length === 0) return reused
    return { ...reused, ...Object.fromEntries(Object.keys(layout).map((name) => [name, undefined])) }
  }

  for (const reused of kept.filter((recipe) => recipe.kind === kind.id)) {
    const recipe = mergeRecipes(await keptSettings(reused), settings)
    const file = await open(recipe)
    const opened = file.ok && isFor(reused, file.value.columns) ? follow(recipe, file.value, kind) : undefined
    if (!opened?.ok) continue
    const sentences = (own: readonly Sentence[]) => [
      say`It is read as the last file with these columns was.`,
      ...opened.value.sentences(own),
    ]
    return ok({ ...opened.value, sentences })
  }
  const file = await open(settings)
  return file.ok ? follow(settings, file.value, kind) : file
}

function follow(recipe: Recipe, file: SheetFile, kind: ImportKind): Result<OpenedImport> {
  const refined = refineSheet(file, recipe)
  if (!refined.ok) return refined
  const { sheet, unpack } = refined.value
  const columns: Record<string, string[]> = {}
  for (const [field, names] of Object.entries(recipe.columns ?? {})) {
    if (!Object.hasOwn(kind.aliases, field)) {
      const fix = `The fields are ${list(Object.keys(kind.aliases))}.`
      return fail({ cause: `There is no field ${quoted(field)}`, fix })
    }
    const found = names.flatMap((name) => columnsNamed(sheet.columns, name))
    const missing = found.find((column) => !column.ok)
    if (missing) return missing
    columns[field] = found.flatMap((column) => (column.ok ? sheet.columns[column.value]! : []))
  }
  return ok({
    sheet,
    recipe: { schemaVersion: 1, kind: kind.id, ...recipe, headers: file.columns, unpack, columns },
    sentences: (own) => [...own, ...fileSentences(file, recipe), ...refined.value.sentences()],
  })
}

/** `world+level` is two columns, unless one has that very name. */
function columnsNamed(headers: readonly string[], name: string): Result<number>[] {
  const whole = findColumn(headers, name)
  return whole.ok ? [whole] : name.split('+').map((part) => findColumn(headers, part.trim()))
}
