import { fail, inFile, ok, type Result } from '#core/result'
import { compareText, count, encodeText } from '#core/text'
import type { Project } from '../project'
import type { Files } from './folder'
import type { Formats, Recognised } from './formats'
import { foldersHolding, isClutter, isSafePath, PROJECT_FILE } from './paths'
import { readProject } from './read'
import { parseZip } from './zip'

/** What someone dropped or picked, read as a project. */
export interface Upload {
  project: Project
  /** Whether it was a project's folder, and not loose files. */
  whole: boolean
  /** What was left out or assumed. */
  notes: string[]
}

/** Reads a folder, a zip or loose files. The project may lie some folders down, as in a game's repository. */
export function readUpload(formats: Formats, given: Files): Result<Upload> {
  const [first = ''] = given.keys()
  const isZip = given.size === 1 && /\.zip$/i.test(first)
  const unpacked = isZip ? inFile(first, parseZip(given.get(first)!)) : ok(given)
  if (!unpacked.ok) return unpacked
  const paths = [...unpacked.value.keys()].filter((path) => !isClutter(path)).sort(compareText)
  const outside = paths.find((path) => !isSafePath(path))
  if (outside !== undefined) return fail({ file: outside, cause: 'This path leaves the folder' })

  const recognised = recognise(formats, paths)
  if (!recognised.ok) return paths.length === 1 ? inFile(paths[0]!, recognised) : recognised
  const { root, loose } = recognised.value
  const inside = paths.filter((path) => path.startsWith(root))
  const files: Files = new Map(inside.map((path) => [path.slice(root.length), unpacked.value.get(path)!]))
  for (const [path, text] of loose ?? []) files.set(path, encodeText(text))

  const name = root.split('/')[0] || (isZip ? first.slice(0, -'.zip'.length) : recognised.value.name)
  const project = readProject(formats, files, { name })
  if (!project.ok) return project
  const notes = formats.storages.flatMap(
    (storage) => storage.describeUnused([...files.keys()], project.value) ?? [],
  )
  if (paths.length > inside.length) {
    notes.unshift(`Left out: ${count(paths.length - inside.length, 'file')} outside ${root}.`)
  }
  return ok({ project: project.value, whole: !loose, notes })
}

/** A game's own files tell where the project lies. Failing those, the studio's header does. */
function recognise({ storages }: Formats, paths: readonly string[]): Result<Recognised> {
  const folder = /^[^/]+\//.exec(paths[0] ?? '')?.[0] ?? ''
  const top = paths.every((path) => path.startsWith(folder)) ? folder : ''
  const problems = []
  for (const storage of storages) {
    const found = storage.recognise(paths, top)
    if (found.ok) return found
    problems.push(...found.problems)
  }
  const [root] = foldersHolding(PROJECT_FILE, paths)
  if (root !== undefined) return ok({ root, name: 'Imported project' })
  return fail(problems.length > 0 ? problems : { cause: `There is no ${PROJECT_FILE} here` })
}
