import { mergeConflictIn } from '#core/json'
import { fail, ok, type Result } from '#core/result'
import { decodeText } from '#core/text'
import { cleanText } from '#imports/sheet/records'

export interface SourceFile<Value> {
  path: string
  value: Value
}

export const fileNameOf = (path: string) => path.slice(path.lastIndexOf('/') + 1)
export const withoutExtension = (path: string) => path.replace(/(?<=[^/])\.[a-z]\w*$/i, '')
export const stemOf = (path: string) => withoutExtension(fileNameOf(path))
export const folderOf = (path: string) => path.slice(0, Math.max(0, path.lastIndexOf('/')))

/** The deepest folder that holds all these paths. */
export function commonFolder(paths: readonly string[]): string {
  let folder = folderOf(paths[0] ?? '')
  for (const path of paths) while (folder && !path.startsWith(`${folder}/`)) folder = folderOf(folder)
  return folder
}

/** What tells each file from the others, wherever their folder lies, and the subfolder that it is in. */
export function placesOf(paths: readonly string[]): Map<string, { key: string; folder?: string }> {
  const root = commonFolder(paths)
  const areStemsUnique = new Set(paths.map((path) => stemOf(path).toLowerCase())).size === paths.length
  return new Map(
    paths.map((path) => {
      const inside = root ? path.slice(root.length + 1) : path
      const key = areStemsUnique ? stemOf(path) : withoutExtension(inside)
      return [path, { key, folder: folderOf(inside) || undefined }]
    }),
  )
}

export function textOf(bytes: Uint8Array): Result<string> {
  const decoded = decodeText(bytes)
  // oxlint-disable-next-line no-control-regex -- control characters are what it looks for
  if (/[\x01-\x08\x0e-\x19]|\0{4}|^%PDF/.test(decoded.slice(0, 4096))) {
    return fail({
      cause: 'This is not a text file',
      fix: 'Choose text grids, JSON levels, LDtk or Tiled files.',
    })
  }
  const text = cleanText(decoded)
  if (text.trim() === '') return fail({ cause: 'The file is empty' })
  const conflict = mergeConflictIn(text)
  // A row of conveyor belts looks like one marker, but a conflict has all three.
  return conflict && /^={7}$/m.test(text) ? fail(conflict) : ok(text)
}
