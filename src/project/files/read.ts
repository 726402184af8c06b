import { sameBytes } from '../../core/json'
import { fail, ok, type Problem, type Result } from '../../core/result'
import { encodeText } from '../../core/text'
import { applyEdit } from '../edit'
import { emptyProject, LEVELS, type Project } from '../project'
import { readDocuments } from './documents'
import { Reading, type Files, type Folder } from './folder'
import { migrate, projectFileSchema } from './format'
import { readGames, readModels } from './games'
import { readManifest } from './manifest'
import { readOverrides } from './overrides'
import { PROJECT_FILE } from './paths'
import { readProgression } from './progression'
import { makeFiles, meaningOf } from './write'

/**
 * Reads what a folder says, for callers that will not write it all back. It fails only where nothing else could be
 * trusted: a newer format, or a broken manifest or level model. Other faults stay with their item or file.
 */
export function parseProject(source: Folder, name: string): Result<Project> {
  const folder = migrate(source, name)
  if (!folder.ok) return folder
  const fatal: Problem[] = []
  const { project } = applyEdit(emptyProject(name), (draft) => {
    const reading = new Reading(folder.value, draft)
    const header = reading.required(PROJECT_FILE, projectFileSchema)
    if (header.ok) draft.put('headers', 'project', header.value)
    const levels = draft.project.games.get(LEVELS)!
    for (const step of [header, readModels(reading, levels), readManifest(reading)]) {
      if (!step.ok) fatal.push(...step.problems)
    }
    readProgression(reading)
    readGames(reading)
    readOverrides(reading)
    readDocuments(reading)
  })
  return fatal.length > 0 ? fail(fatal) : ok(project)
}

/** Reads a folder so that `writeProject` gives back every one of its bytes. `name` is for one that has none. */
export function readProject(files: Files, name: string): Result<Project> {
  const parsed = parseProject(files, name)
  if (!parsed.ok) return parsed
  // Everything that was just read has its stored labels, so no rating is needed.
  const made = makeFiles(parsed.value, () => undefined)
  const kept = new Map(parsed.value.files)
  for (const [path, bytes] of files) {
    const text = made.get(path)
    if (text !== undefined && sameBytes(encodeText(text), bytes) && !kept.has(path)) continue
    kept.set(path, { ...kept.get(path), bytes, standsFor: meaningOf(path, text) })
  }
  return ok({ ...parsed.value, files: kept })
}
