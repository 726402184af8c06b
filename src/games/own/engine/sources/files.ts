export interface SourceFile<Value> {
  path: string
  value: Value
}

export interface JsonFile extends SourceFile<unknown> {
  text: string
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
