import { existsSync, lstatSync, readlinkSync, realpathSync, statSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import type { Problem } from '#core/result'
import { attempt, Refusal } from './exit'

/** Why the link at this path leads nowhere. Nothing for a link that works, or for what is no link. */
export function linkFault(path: string): Problem | undefined {
  if (existsSync(path) || !lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return undefined
  let fault = 'does not exist'
  try {
    statSync(path, { throwIfNoEntry: false })
  } catch (error) {
    fault = (error as NodeJS.ErrnoException).code === 'ELOOP' ? 'leads in a circle' : 'cannot be reached'
  }
  return { cause: `This is a link to ${readlinkSync(path)}, which ${fault}`, fix: 'Mend or remove the link.' }
}

/** Where a file is, or would be made, once every link is followed. A broken link on the way is refused. */
export function realPath(path: string): string {
  if (existsSync(path) || dirname(path) === path) return attempt(path, () => realpathSync.native(path))
  const folder = realPath(dirname(path))
  const broken = attempt(dirname(path), () => linkFault(path))
  if (broken) throw new Refusal({ file: path, ...broken })
  return join(folder, basename(path))
}

/** A folder and every folder above it, nearest first. */
export function withAncestors(folder: string): string[] {
  return dirname(folder) === folder ? [folder] : [folder, ...withAncestors(dirname(folder))]
}
