import { lstatSync, readdirSync, readFileSync, readlinkSync } from 'node:fs'
import { join } from 'node:path'
import { writeFolder } from '#cli/folder'
import { filesOf, gameFolder } from '../project/gameFolder'
import { scratchFolder } from './run'

/** A scratch folder with a game's data in `game/`, and a function that gives the paths in it. */
export async function gameOnDisk(extra = {}) {
  const top = scratchFolder()
  await writeFolder(join(top, 'game'), filesOf({ ...gameFolder(), ...extra }))
  return (path = '') => join(top, path)
}

/** Everything in a folder, hidden files and empty folders too. */
export function snapshot(path) {
  const stats = lstatSync(path)
  if (stats.isSymbolicLink()) return `link to ${readlinkSync(path)}`
  if (stats.isFile()) return readFileSync(path, 'latin1')
  return Object.fromEntries(readdirSync(path).map((name) => [name, snapshot(join(path, name))]))
}
