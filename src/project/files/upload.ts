import { fail, inFile, ok, type Result } from '#core/result'
import { compareText, count, encodeText, list } from '#core/text'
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
  /** The folder that it lay in: empty, or ending in `/`. */
  root: string
  /** What was left out or assumed. */
  notes: string[]
}

export interface Unpacked {
  files: Files
  /** Of the zip or folder that held them, where their paths leave it out. */
  name?: string
}

/** Reads a folder, a zip or loose files. The project may lie some folders down, as in a game's repository. */
export async function readUpload(formats: Formats, given: Files): Promise<Result<Upload>> {
  const unpacked = await unpackUpload(given)
  return unpacked.ok ? readUnpacked(formats, unpacked.value) : unpacked
}

/** The files that were given or, if that was one zip, those in it. */
export async function unpackUpload(given: Files): Promise<Result<Unpacked>> {
  const [first = ''] = given.keys()
  const isZip = given.size === 1 && /\.zip$/i.test(first)
  const unpacked = isZip ? inFile(first, await parseZip(given.get(first)!)) : ok(given)
  if (!unpacked.ok) return unpacked
  const files: Files = new Map(
    [...unpacked.value].filter(([path]) => !isClutter(path)).sort(([a], [b]) => compareText(a, b)),
  )
  const outside = [...files.keys()].find((path) => !isSafePath(path))
  if (outside !== undefined) return fail({ file: outside, cause: 'This path leaves the folder' })
  return ok({ files, name: isZip ? first.slice(0, -'.zip'.length) : undefined })
}

/** The files within their zip's or folder's name, which may be all that names the game. */
export function withinName({ files, name }: Unpacked): Files {
  return name ? new Map([...files].map(([path, bytes]) => [`${name}/${path}`, bytes])) : files
}

export function readUnpacked(formats: Formats, { files: all, name: zipName }: Unpacked): Result<Upload> {
  const paths = [...all.keys()]
  const recognised = findProject(formats, all)
  if (!recognised.ok) return paths.length === 1 ? inFile(paths[0]!, recognised) : recognised
  const { root, loose, others = [] } = recognised.value
  const files = filesUnder(root, all)
  const leftOut = all.size - files.size
  for (const [path, text] of loose ?? []) files.set(path, encodeText(text))

  const name = root.split('/')[0] || (zipName ?? recognised.value.name)
  const project = readProject(formats, files, { name })
  if (!project.ok) return project
  const notes = [
    ...(leftOut > 0 ? [`Left out: ${count(leftOut, 'file')} outside ${root}.`] : []),
    ...(others.length > 0
      ? [`To open the project in ${list(others, 'or')} instead, choose that folder.`]
      : []),
    ...formats.storages.flatMap((storage) => storage.describeUnused([...files.keys()], project.value) ?? []),
  ]
  return ok({ project: project.value, whole: !loose, root, notes })
}

/** A game's own files tell where the project lies. Failing those, the studio's header does. */
export function findProject({ storages }: Formats, files: Files): Result<Recognised> {
  const problems = []
  for (const storage of storages) {
    const found = storage.recognise(files)
    if (found.ok) return found
    problems.push(...found.problems)
  }
  const [root] = foldersHolding(PROJECT_FILE, [...files.keys()])
  if (root !== undefined) return ok({ root, name: 'Imported project' })
  return fail(problems.length > 0 ? problems : { cause: `There is no ${PROJECT_FILE} here` })
}

export function filesUnder(root: string, files: Files): Files {
  const inside = [...files].filter(([path]) => path.startsWith(root))
  return new Map(inside.map(([path, bytes]) => [path.slice(root.length), bytes]))
}
