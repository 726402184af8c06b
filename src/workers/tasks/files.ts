import { hashOf } from '#core/hash'
import { parseJson } from '#core/parse-json'
import type { Rating } from '#core/rating'
import { fail, inFile, ok, type Problem, type Result } from '#core/result'
import { decodeText } from '#core/text'
import type { Files } from '#project/files/folder'
import type { Formats, LoadFormats } from '#project/files/formats'
import { parseProject, readProject } from '#project/files/read'
import { planSave } from '#project/files/save-plan'
import { respell, spellerFor } from '#project/files/spelling'
import {
  baselineOf,
  compareFiles,
  indexesIn,
  mergeIndex,
  takeFrom,
  type Baseline,
  type Differences,
} from '#project/files/sync'
import {
  filesUnder,
  findProject,
  readUnpacked,
  readUpload,
  unpackUpload,
  withinName,
  type Upload,
} from '#project/files/upload'
import {
  blockedEdits,
  inTheWay,
  withEditsInPlace,
  writeProject,
  type BlockedEdit,
} from '#project/files/write'
import { makeZip } from '#project/files/zip'
import { itemKey, projectName, readProblems, tablesOf, type Project, type Tables } from '#project/project'
import { folderAt, readBlobs, readDisk, writeDisk } from '../disk'
import type { Progress } from '../progress'

/** A project with the ratings that its labels are written from, by item key. */
export interface RatedProject {
  project: Tables
  ratings: Map<string, Rating>
}

/** A project on its way to the page. The hash of each item's content, in the project's order, spares the page that work. */
export type Hashed<T = unknown> = Omit<T, 'project'> & { project: Tables; hashes: string[] }

export interface DiskFolder {
  handle: FileSystemDirectoryHandle
  baseline: Baseline
  /** What the indexes said at the baseline, so that two edits of one can be joined. */
  indexes?: Files
}

export async function upload(
  blobs: Map<string, Blob>,
  progress: Progress,
  loadFormats: LoadFormats,
): Promise<Result<Hashed<Upload>>> {
  const files = await readBlobs(blobs, progress)
  const read = files.ok ? await readUpload(await loadFormats(), files.value) : files
  return read.ok ? ok(hashed(read.value)) : read
}

/** Files that are no project, by path. They are for a game's own dialog to read. */
interface Loose {
  loose: Map<string, File>
}

function asLoose(files: Files): Loose {
  const entries = [...files].map(([path, bytes]) => {
    const file = new File([bytes as BlobPart], path.slice(path.lastIndexOf('/') + 1))
    return [path, file] as const
  })
  return { loose: new Map(entries) }
}

export async function uploadOrUnpack(
  blobs: Map<string, Blob>,
  progress: Progress,
  loadFormats: LoadFormats,
): Promise<Result<Hashed<Upload> | Loose>> {
  const given = await readBlobs(blobs, progress)
  const unpacked = given.ok ? await unpackUpload(given.value) : given
  if (!unpacked.ok) return unpacked
  const formats = await loadFormats()
  if (!findProject(formats, unpacked.value.files).ok) return ok(asLoose(withinName(unpacked.value)))
  const read = readUnpacked(formats, unpacked.value)
  return read.ok ? ok(hashed(read.value)) : read
}

export async function zip(
  rated: RatedProject,
  _: Progress,
  loadFormats: LoadFormats,
): Promise<Result<{ bytes: Uint8Array; blocked: BlockedEdit[] }>> {
  const { files, blocked } = filesOf(await loadFormats(), rated)
  const zipped = makeZip(files)
  return zipped.ok ? ok({ bytes: zipped.value, blocked }) : zipped
}

/** The project may lie some folders down, as in a game's repository. It is that folder that is linked. */
export async function openFolder(
  picked: FileSystemDirectoryHandle,
  progress: Progress,
  loadFormats: LoadFormats,
): Promise<Result<Hashed<DiskFolder> | Loose>> {
  const formats = await loadFormats()
  const disk = await readDisk(picked, progress)
  if (!disk.ok) return disk
  const found = findProject(formats, disk.value.files)
  if (!found.ok) return ok(asLoose(withinName({ files: disk.value.files, name: picked.name })))
  const { root } = found.value
  const files = filesUnder(root, disk.value.files)
  const project = readProject(formats, files, { name: picked.name })
  if (!project.ok) return project
  return ok(
    hashed({
      project: project.value,
      handle: await folderAt(picked, root),
      baseline: baselineOf(files),
      indexes: indexesIn(formats, files),
    }),
  )
}

/** The project in a linked folder, as it is there now. */
export async function readFolder(
  handle: FileSystemDirectoryHandle,
  progress: Progress,
  loadFormats: LoadFormats,
): Promise<Result<Hashed>> {
  const disk = await readDisk(handle, progress)
  const project = disk.ok ? readProject(await loadFormats(), disk.value.files, { name: handle.name }) : disk
  return project.ok ? ok(hashed({ project: project.value })) : project
}

/** The paths that changed on disk since the baseline. */
export async function changedOnDisk({ handle, baseline }: DiskFolder): Promise<Result<string[]>> {
  const disk = await readDisk(handle)
  if (!disk.ok) return disk
  const agreed = respell(baseline, disk.value.files.keys())
  return ok(compareFiles(agreed, agreed, baselineOf(disk.value.files)).theirs)
}

export interface Saving extends Differences {
  /** What the folder holds, if all was saved. */
  saved?: Baseline
  indexes?: Files
  /** Why it was not, with what the folder holds if some of it was written. */
  failed?: { problem: Problem; baseline?: Baseline }
}

/** Writes our changes to the folder. If anything there changed meanwhile, it writes nothing. */
export async function saveFolder(
  { handle, baseline, indexes, ...rated }: DiskFolder & RatedProject,
  _: Progress,
  loadFormats: LoadFormats,
): Promise<Result<Saving>> {
  const formats = await loadFormats()
  const disk = await readDisk(handle)
  if (!disk.ok) return disk
  const { files, blocked, ours, differences } = compareWithDisk(formats, rated, baseline, disk.value.files)
  if (differences.theirs.length + differences.both.length > 0)
    return ok(joinIndexes(differences, indexes, files, disk.value.files).differences)
  if (blocked.length > 0) return fail(blocked.map(({ problem }) => problem))
  const failure = await writeDisk(handle, disk.value, planSave(files, disk.value, differences.ours))
  if (!failure) return ok({ ...differences, saved: ours, indexes: indexesIn(formats, files) })
  const { problem, left } = failure
  return ok({ ...differences, failed: { problem, baseline: left && baselineOf(left) } })
}

/** The project with the disk's changes taken in. Where both changed a file, `prefer` says whose stays. */
export async function pullFolder(
  { handle, baseline, indexes, prefer, ...rated }: DiskFolder & RatedProject & { prefer?: 'ours' | 'theirs' },
  _: Progress,
  loadFormats: LoadFormats,
): Promise<Result<Differences & { pulled?: Hashed<Omit<DiskFolder, 'handle'>> }>> {
  const formats = await loadFormats()
  const disk = await readDisk(handle)
  if (!disk.ok) return disk
  const { files, blocked, agreed, onDisk, differences } = compareWithDisk(
    formats,
    rated,
    baseline,
    disk.value.files,
  )
  // Reading our version back in place of a file that is still unread would let the next save overwrite it.
  const spell = spellerFor(onDisk.keys())
  const unmended = blocked.filter(({ path }) => onDisk.get(spell(path)) === agreed.get(spell(path)))
  if (unmended.length > 0) return fail(unmended.map(({ problem }) => problem))
  const joined = joinIndexes(differences, indexes, files, disk.value.files, prefer)
  if (joined.differences.both.length > 0 && !prefer) return ok(joined.differences)
  const unread = prefer === 'ours' ? unreadAmong(formats, disk.value.files, differences.both) : []
  if (unread.length > 0) return fail(unread.map(inTheWay))
  const taken = prefer === 'theirs' ? [...differences.theirs, ...differences.both] : differences.theirs
  // A game that broke on disk, as in a merge conflict, must not take its items out of the open project.
  const needs = [...new Set([...rated.project.items.values()].map((item) => item.game))]
  const name = projectName(rated.project)
  const together = new Map([...takeFrom(files, disk.value.files, taken), ...joined.files])
  const project = readProject(formats, together, { name, needs })
  return project.ok
    ? ok({
        ...joined.differences,
        pulled: hashed({
          project: project.value,
          baseline: onDisk,
          indexes: indexesIn(formats, disk.value.files),
        }),
      })
    : project
}

/** An index that holds the changes of both sides is no longer contested. */
function joinIndexes(
  { ours, theirs, both }: Differences,
  agreed: Files | undefined,
  mine: Files,
  disk: Files,
  prefer?: 'ours' | 'theirs',
): { files: Files; differences: Differences } {
  const files: Files = new Map()
  for (const path of both) {
    const bytes = mergeIndex(
      [agreed, mine, disk].map((side) => side?.get(path)),
      prefer,
    )
    if (bytes) files.set(path, bytes)
  }
  const differences = {
    ours: [...ours, ...[...files.keys()].filter((path) => files.get(path) !== disk.get(path))],
    theirs: [...theirs, ...files.keys()],
    both: both.filter((path) => !files.has(path)),
  }
  return { files, differences }
}

/** Why some of these files cannot be read. Nobody can choose against a version that the studio cannot show. */
function unreadAmong(formats: Formats, disk: Files, paths: readonly string[]): Problem[] {
  const read = parseProject(formats, disk, { name: '' })
  const problems = read.ok ? readProblems(read.value) : read.problems
  return paths.flatMap((file) => {
    const bytes = disk.get(file)
    if (!bytes) return []
    // A file is not even opened if its manifest is broken, or no longer lists it.
    const json = file.endsWith('.json') ? inFile(file, parseJson(decodeText(bytes))) : undefined
    if (json && !json.ok) return json.problems
    return problems.find((problem) => problem.file?.normalize() === file.normalize()) ?? []
  })
}

/** Our files take the disk's spelling of their accents, so that none is written twice. */
function compareWithDisk(formats: Formats, rated: RatedProject, baseline: Baseline, disk: Files) {
  const { files: written, blocked } = filesOf(formats, rated)
  const agreed = respell(baseline, disk.keys())
  const files = respell(withEditsInPlace(written, blocked), [...agreed.keys(), ...disk.keys()])
  const [ours, onDisk] = [baselineOf(files), baselineOf(disk)]
  return { files, blocked, agreed, ours, onDisk, differences: compareFiles(agreed, ours, onDisk) }
}

function filesOf(formats: Formats, rated: RatedProject): { files: Files; blocked: BlockedEdit[] } {
  const project = { ...rated.project, catalogue: formats.catalogue }
  const files = writeProject(formats, project, (item) => rated.ratings.get(itemKey(item)))
  return { files, blocked: blockedEdits(project, files) }
}

function hashed<T extends { project: Project }>(value: T): Hashed<T> {
  return {
    ...value,
    project: tablesOf(value.project),
    hashes: [...value.project.items.values()].map((item) => hashOf(item.content)),
  }
}
