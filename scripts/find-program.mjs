import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'

/** The first of `names` that is on the PATH, else the first of `usualPlaces` that exists. */
export function findProgram(names, usualPlaces) {
  const folders = (process.env.PATH ?? '').split(delimiter)
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)))
  return [...onPath, ...usualPlaces].find(existsSync)
}
