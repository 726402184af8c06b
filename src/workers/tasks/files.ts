import { hashOf } from '#core/hash'
import type { Rating } from '#core/rating'
import { fail, ok, type Result } from '#core/result'
import type { Files } from '#project/files/folder'
import type { Formats, LoadFormats } from '#project/files/formats'
import { MAX_PROJECT_FILES, sizeProblem } from '#project/files/limits'
import { isClutter } from '#project/files/paths'
import { readProject } from '#project/files/read'
import { baselineOf, compareFiles, takeFrom, type Baseline, type Differences } from '#project/files/sync'
import { readUpload, type Upload } from '#project/files/upload'
import { blockedEdits, withEditsInPlace, writeProject, type BlockedEdit } from '#project/files/write'
import { makeZip } from '#project/files/zip'
import { itemKey, projectName, tablesOf, type Project, type Tables } from '#project/project'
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
}

const PARALLEL_READS = 64

export async function upload(
  blobs: Map<string, Blob>,
  progress: Progress,
  loadFormats: LoadFormats,
): Promise<Result<Hashed<Upload>>> {
  const files = await readBlobs(blobs, progress)
  const read = files.ok ? readUpload(await loadFormats(), files.value) : files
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

export async function openFolder(
  handle: FileSystemDirectoryHandle,
  progress: Progress,
  loadFormats: LoadFormats,
): Promise<Result<Hashed<{ baseline: Baseline }>>> {
  const disk = await readDisk(handle, progress)
  if (!disk.ok) return disk
  const project = readProject(await loadFormats(), disk.value, { name: handle.name })
  return project.ok ? ok(hashed({ project: project.value, baseline: baselineOf(disk.value) })) : project
}

/** The paths that changed on disk since the baseline. */
export async function changedOnDisk({ handle, baseline }: DiskFolder): Promise<Result<string[]>> {
  const disk = await readDisk(handle)
  return disk.ok ? ok(compareFiles(baseline, baseline, baselineOf(disk.value)).theirs) : disk
}

/** Writes our changes to the folder. If anything there changed meanwhile, it writes nothing. */
export async function saveFolder(
  { handle, baseline, ...rated }: DiskFolder & RatedProject,
  _: Progress,
  loadFormats: LoadFormats,
): Promise<Result<Differences & { saved?: Baseline }>> {
  const formats = await loadFormats()
  const disk = await readDisk(handle)
  if (!disk.ok) return disk
  const { files: written, blocked } = filesOf(formats, rated)
  const files = withEditsInPlace(written, blocked)
  const saved = baselineOf(files)
  const differences = compareFiles(baseline, saved, baselineOf(disk.value))
  if (differences.theirs.length + differences.both.length > 0) return ok(differences)
  if (blocked.length > 0) return fail(blocked.map(({ problem }) => problem))
  for (const path of differences.ours) await writeDisk(handle, path, files.get(path))
  return ok({ ...differences, saved })
}

/** The project with the disk's changes taken in. Where both changed a file, `prefer` says whose stays. */
export async function pullFolder(
  { handle, baseline, prefer, ...rated }: DiskFolder & RatedProject & { prefer?: 'ours' | 'theirs' },
  _: Progress,
  loadFormats: LoadFormats,
): Promise<Result<Differences & { pulled?: Hashed<{ baseline: Baseline }> }>> {
  const formats = await loadFormats()
  const disk = await readDisk(handle)
  if (!disk.ok) return disk
  const { files: written, blocked } = filesOf(formats, rated)
  const files = withEditsInPlace(written, blocked)
  const onDisk = baselineOf(disk.value)
  // Reading our version back in place of a file that is still unread would let the next save overwrite it.
  const unmended = blocked.filter(({ path }) => onDisk.get(path) === baseline.get(path))
  if (unmended.length > 0) return fail(unmended.map(({ problem }) => problem))
  const differences = compareFiles(baseline, baselineOf(files), onDisk)
  if (differences.both.length > 0 && !prefer) return ok(differences)
  const taken = prefer === 'theirs' ? [...differences.theirs, ...differences.both] : differences.theirs
  // A game that broke on disk, as in a merge conflict, must not take its items out of the open project.
  const needs = [...new Set([...rated.project.items.values()].map((item) => item.game))]
  const name = projectName(rated.project)
  const project = readProject(formats, takeFrom(files, disk.value, taken), { name, needs })
  return project.ok
    ? ok({ ...differences, pulled: hashed({ project: project.value, baseline: onDisk }) })
    : project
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

async function readBlobs(blobs: Map<string, Blob>, progress?: Progress): Promise<Result<Files>> {
  const wanted = [...blobs].filter(([path]) => !isClutter(path))
  const tooLarge = sizeProblem(wanted.map(([, blob]) => blob.size))
  if (tooLarge) return fail(tooLarge)
  const files: Files = new Map()
  for (let at = 0; at < wanted.length; at += PARALLEL_READS) {
    const reads = wanted.slice(at, at + PARALLEL_READS).map(async ([path, blob]) => {
      files.set(path, new Uint8Array(await blob.arrayBuffer()))
    })
    await Promise.all(reads)
    progress?.(files.size, wanted.length)
  }
  return ok(files)
}

async function readDisk(root: FileSystemDirectoryHandle, progress?: Progress): Promise<Result<Files>> {
  const blobs = new Map<string, Blob>()
  async function walk(folder: FileSystemDirectoryHandle, prefix: string): Promise<void> {
    for await (const [name, entry] of folder.entries()) {
      if (blobs.size > MAX_PROJECT_FILES) return
      if (isClutter(name)) continue
      if (entry instanceof FileSystemDirectoryHandle) await walk(entry, `${prefix}${name}/`)
      else if (entry instanceof FileSystemFileHandle) blobs.set(prefix + name, await entry.getFile())
    }
  }
  await walk(root, '')
  return readBlobs(blobs, progress)
}

/** Without bytes, the file is removed. */
async function writeDisk(
  root: FileSystemDirectoryHandle,
  path: string,
  bytes: Uint8Array | undefined,
): Promise<void> {
  const steps = path.split('/')
  const name = steps.pop()!
  let folder = root
  for (const step of steps) folder = await folder.getDirectoryHandle(step, { create: true })
  if (!bytes) return folder.removeEntry(name)
  const stream = await (await folder.getFileHandle(name, { create: true })).createWritable()
  await stream.write(bytes as BufferSource)
  await stream.close()
}
