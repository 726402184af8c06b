import { hashOfBytes } from '#core/hash'
import { slug } from '#core/text'

export const PROJECT_FILE = 'studio/project.json'

export function gameFolder(gameId: string): string {
  return `studio/games/${gameId}`
}

export function overrideFolder(gameId: string): string {
  return `studio/overrides/${gameId}`
}

export function overridePath(gameId: string, itemId: string): string {
  return `${overrideFolder(gameId)}/${fileName(itemId)}`
}

/** Any id gives a name of its own that every file system accepts, even one that ignores letter case. */
export function fileName(id: string): string {
  return isPlainName(id) ? `${id}.json` : `${slug(id) || 'id'}~${hashOfBytes(id).slice(0, 10)}.json`
}

function isPlainName(name: string): boolean {
  return /^[a-z0-9][a-z0-9._-]{0,79}$/.test(name) && !/^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/.test(name)
}

/** Whether every system accepts a folder of this name, and a project would look inside it. */
export function isSafeFolderName(name: string): boolean {
  return isPlainName(name.toLowerCase()) && !name.endsWith('.') && !isClutter(name)
}

/** Whether a relative path stays inside its folder on every system. */
export function isSafePath(path: string): boolean {
  if (/[\\\p{Cc}]|^[a-z]:/iu.test(path)) return false
  return path.split('/').every((step) => step !== '' && step !== '.' && step !== '..')
}

/** What operating systems, and a browser that is stopped as it writes, leave in a folder. */
export function isLitter(path: string): boolean {
  return /(^|\/)(\.DS_Store|Thumbs\.db|Icon\r|[^/]+\.crswap)$/i.test(path)
}

/** Litter, and the folders of tools, are no part of a project. */
export function isClutter(path: string): boolean {
  return isLitter(path) || /(^|\/)(\.git|node_modules|__MACOSX)(\/|$)/i.test(path)
}

/** The folders that hold `file`, which may be a path itself. Each ends in `/`, but for the top, which is empty. */
export function foldersHolding(file: string, paths: readonly string[]): string[] {
  return paths.filter((path) => `/${path}`.endsWith(`/${file}`)).map((path) => path.slice(0, -file.length))
}
