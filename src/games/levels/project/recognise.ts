import { isJsonObject, makeJson } from '#core/json'
import { parseJson } from '#core/parse-json'
import { fail, ok, type Result } from '#core/result'
import { compareText, decodeText } from '#core/text'
import type { Files, FolderReader } from '#project/files/folder'
import type { Recognised } from '#project/files/formats'
import { foldersHolding, gameFolder, overrideFolder, PROJECT_FILE } from '#project/files/paths'
import { LEVELS } from '../game'
import { hasPack, packIdsIn } from './packs'
import { LEVEL_MODEL, MANIFEST } from './paths'

const NAME = 'Imported levels'
/** A build copies the data folder, and tests keep small ones of their own. */
const COPY = /(^|\/)(dist|build|out|tests?|fixtures?)\//i

/** How surely an `index.json` is the manifest of the game. */
const FIT = { unrelated: 0, empty: 1, broken: 2, sure: 3 }

/** Other games have an `index.json` too, so that name alone proves nothing. */
export function holdsLevels(reader: FolderReader): boolean {
  const index = reader.bytes(MANIFEST)
  return (
    (index ? isManifest(decodeText(index)) : reader.has(MANIFEST)) ||
    reader.has(LEVEL_MODEL) ||
    [gameFolder(LEVELS), overrideFolder(LEVELS)].some((folder) => reader.under(folder).length > 0) ||
    hasPack(reader.paths())
  )
}

function isManifest(text: string): boolean {
  const json = parseJson(text)
  return ['schemaVersion', 'packs'].every((field) =>
    json.ok ? isJsonObject(json.value) && field in json.value : text.includes(`"${field}"`),
  )
}

/** Finds the manifest by what it says, as a repository may have any number of files of that name. */
export function recognise(files: Files): Result<Recognised> {
  const paths = [...files.keys()]
  const packIds = packIdsIn(paths)
  const withoutPacks = foldersHolding(PROJECT_FILE, paths).filter(
    (root) => !hasPack(paths.filter((path) => path.startsWith(root))),
  )
  const roots = new Set([...foldersHolding(MANIFEST, paths), ...withoutPacks])
  const candidates = [...roots].map((root) => ({ root, ...judge(files, packIds, root) }))
  const best = Math.max(FIT.empty, ...candidates.map(({ fit }) => fit))
  const fitting = candidates.filter(({ fit }) => fit === best)
  const [root, ...others] = fitting
    // A project within a project, such as a backup, is some of its files.
    .filter(({ root }) => !fitting.some((outer) => outer.root !== root && root.startsWith(outer.root)))
    .sort(
      (a, b) =>
        Number(COPY.test(a.root)) - Number(COPY.test(b.root)) ||
        b.packs - a.packs ||
        a.root.length - b.root.length ||
        compareText(a.root, b.root),
    )
    .map((candidate) => candidate.root)
  if (root !== undefined) return ok({ root, name: NAME, others })
  if (packIds.length > 0) return ok(loosePacks(files))
  return fail({
    cause: 'There is no project and no level pack here',
    fix: "Choose the game's data folder, or a pack's .level.json, .behavior.json and .rules.json together.",
  })
}

function judge(files: Files, packIds: readonly string[], root: string): { fit: number; packs: number } {
  const prefix = root.normalize()
  const below = new Set(packIds.filter((id) => id.startsWith(prefix)).map((id) => id.slice(prefix.length)))
  const text = decodeText(files.get(root + MANIFEST) ?? new Uint8Array())
  const json = parseJson(text)
  const entries: unknown = json.ok && isJsonObject(json.value) ? json.value.packs : undefined
  const isThere = (entry: unknown) =>
    isJsonObject(entry) && typeof entry.id === 'string' && below.has(entry.id.normalize())
  const packs = Array.isArray(entries) ? entries.filter(isThere).length : 0
  if (packs > 0 || files.has(root + PROJECT_FILE)) return { fit: FIT.sure, packs }
  const isBesidePacks = [...below].some((id) => !id.includes('/'))
  if (isBesidePacks || (!json.ok && text.includes('"packs"'))) return { fit: FIT.broken, packs }
  return { fit: isManifest(text) ? FIT.empty : FIT.unrelated, packs }
}

/** Packs without a manifest are given one, in the folder that was chosen unless another `index.json` is there. */
function loosePacks(files: Files): Recognised {
  const paths = [...files.keys()]
  const top = /^[^/]+\//.exec(commonFolder(paths))?.[0] ?? ''
  const ofPacks = paths.filter((path) => packIdsIn([path]).length > 0)
  const root = files.has(top + MANIFEST) ? commonFolder(ofPacks) : top
  const packs = packIdsIn(ofPacks.map((path) => path.slice(root.length))).map((id) => ({ id }))
  if (files.has(root + MANIFEST)) return { root, name: NAME }
  return { root, name: NAME, loose: new Map([[MANIFEST, makeJson({ schemaVersion: 1, packs })]]) }
}

function commonFolder(paths: readonly string[]): string {
  let folder = paths[0]!.replace(/[^/]*$/, '')
  while (!paths.every((path) => path.startsWith(folder))) folder = folder.replace(/[^/]*\/$/, '')
  return folder
}
