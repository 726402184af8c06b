import { hashOf } from '#core/hash'
import { sameBytes } from '#core/json'
import { compareText, encodeText } from '#core/text'
import { projectName, type Project, type Ratings } from '../project'
import { FORMAT_VERSION } from '../version'
import { makeDocuments } from './documents'
import { putJson, type Files, type Output } from './folder'
import type { Formats } from './formats'
import { makeGame } from './games'
import { makeOverride } from './overrides'
import { isSafePath, PROJECT_FILE } from './paths'

/** Every file of the project in the studio's own layout, before any that were kept take their place. */
export function makeFiles(formats: Formats, project: Project, ratings: Ratings): Output {
  const output: Output = new Map()
  const header = { formatVersion: FORMAT_VERSION, name: projectName(project) }
  putJson(output, PROJECT_FILE, { ...header, ...project.headers.get('project'), ...header })
  for (const game of project.games.values()) makeGame(output, formats, project, ratings, game)
  for (const override of project.overrides.values()) makeOverride(output, override)
  makeDocuments(output, project)
  return output
}

/** The project as a folder, sorted by path. A file whose content was not edited keeps its bytes. */
export function writeProject(formats: Formats, project: Project, ratings: Ratings): Files {
  const made = makeFiles(formats, project, ratings)
  const files: Files = new Map()
  for (const [path, text] of made) files.set(path, encodeText(text))
  for (const [path, { bytes, standsFor, problems }] of project.files) {
    const fresh = files.get(path)
    const unedited = contentHash(path, made.get(path)) === standsFor
    if (unedited) files.set(path, bytes)
    // What could not be read, or never was, is not ours to overwrite.
    else if (fresh && (problems || standsFor === undefined) && !sameBytes(fresh, bytes))
      files.set(backupPath(project, path), bytes)
  }
  return new Map([...files].filter(([path]) => isSafePath(path)).sort(([a], [b]) => compareText(a, b)))
}

function backupPath({ files }: Project, path: string): string {
  let backup = `${path}.bak`
  for (let n = 2; files.has(backup); n++) backup = `${path}.bak${n}`
  return backup
}

/** A hash of what a file that we made says, whatever its layout. A file that we did not make has none. */
export function contentHash(path: string, text: string | undefined): string | undefined {
  if (text === undefined) return undefined
  return hashOf(path.endsWith('.json') ? JSON.parse(text) : text)
}
