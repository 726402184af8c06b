import { fail, messageOf, ok, type Problem, type Result } from '#core/result'
import type { Files } from '#project/files/folder'
import { MAX_PROJECT_FILES, sizeProblem } from '#project/files/limits'
import { isClutter, isLitter, isSafePath } from '#project/files/paths'
import type { Listing, SavePlan, Step } from '#project/files/save-plan'
import { foldPath, prefixesOf } from '#project/files/spelling'
import type { Progress } from './progress'

type Directory = FileSystemDirectoryHandle

const PARALLEL_READS = 64

export async function readBlobs(blobs: Map<string, Blob>, progress?: Progress): Promise<Result<Files>> {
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

export async function readDisk(root: Directory, progress?: Progress): Promise<Result<Listing>> {
  const blobs = new Map<string, Blob>()
  const folders: string[] = []
  const foreign: string[] = []
  async function walk(folder: Directory, prefix: string): Promise<void> {
    for await (const [name, entry] of folder.entries()) {
      if (blobs.size > MAX_PROJECT_FILES) return
      const path = prefix + name
      if (isLitter(name)) continue
      // The studio cannot write a name with a backslash, so it must not take such a file for one that it removed.
      if (isClutter(name) || !isSafePath(path)) foreign.push(path)
      else if (entry.kind === 'file') blobs.set(path, await entry.getFile())
      else {
        folders.push(path)
        await walk(entry, `${path}/`)
      }
    }
  }
  await walk(root, '')
  const files = await readBlobs(blobs, progress)
  return files.ok ? ok({ files: files.value, folders, foreign }) : files
}

export async function folderAt(root: Directory, path: string, create = false): Promise<Directory> {
  let folder = root
  for (const step of path.split('/').filter(Boolean))
    folder = await folder.getDirectoryHandle(step, { create })
  return folder
}

export interface SaveFailure {
  problem: Problem
  /** What the folder holds now, if it could not be put back as it was. */
  left?: Files
}

/** Carries out a plan. If a step fails, those before it are taken back. */
export async function writeDisk(
  root: Directory,
  disk: Listing,
  plan: SavePlan,
): Promise<SaveFailure | undefined> {
  for (const [one, other] of plan.clashes) {
    if (!(await takesForOne(root, one, other))) continue
    const cause = `This disk ignores letter case, so it cannot hold both "${one}" and "${other}"`
    return { problem: { cause, fix: 'Nothing was saved. Change the id that gives one of these names.' } }
  }

  const held = new Map(disk.files)
  const vacated = new Set(plan.vacated.map(foldPath))
  async function take({ path, bytes }: Step): Promise<void> {
    const [parent, name] = split(path)
    if (bytes) {
      const file = await (await folderAt(root, parent, true)).getFileHandle(name, { create: true })
      if (!held.has(path)) held.set(path, new Uint8Array())
      await writeFile(file, bytes)
      held.set(path, bytes)
      return
    }
    if (held.has(path)) await (await folderAt(root, parent)).removeEntry(name)
    held.delete(path)
    for (const folder of prefixesOf(parent).reverse())
      if (vacated.has(foldPath(folder))) await removeIfEmpty(root, folder)
  }

  const back: Step[] = []
  try {
    for (const folder of plan.vacated) await removeIfEmpty(root, folder)
    for (const step of plan.steps) {
      back.push({ path: step.path, bytes: held.get(step.path) })
      await take(step)
    }
    return undefined
  } catch (error) {
    const reason = messageOf(error)
    const problem = { file: back.at(-1)?.path, cause: `This could not be saved: ${reason}` }
    const advice = 'Your work is still here: save again, or export it as a zip.'
    try {
      for (const step of back.reverse())
        if (!step.bytes || step.bytes !== held.get(step.path)) await take(step)
      return { problem: { ...problem, fix: `The folder is as it was. ${advice}` } }
    } catch {
      return { problem: { ...problem, fix: `The folder is only partly saved. ${advice}` }, left: held }
    }
  }
}

/** A file keeps its old bytes until its stream is closed. */
async function writeFile(file: FileSystemFileHandle, bytes: Uint8Array): Promise<void> {
  const stream = await file.createWritable()
  try {
    await stream.write(bytes as BufferSource)
  } catch (error) {
    await stream.abort().catch(() => undefined)
    throw error
  }
  await stream.close()
}

async function removeIfEmpty(root: Directory, path: string): Promise<void> {
  const folder = await folderAt(root, path).catch(ifMissing)
  if (!folder) return
  const litter = []
  for await (const [name] of folder.entries()) {
    if (!isLitter(name)) return
    litter.push(name)
  }
  for (const name of litter) await folder.removeEntry(name)
  const [parent, name] = split(path)
  await (await folderAt(root, parent)).removeEntry(name)
}

/** Only the disk knows, so an empty file is made under one name and looked for under the other. */
async function takesForOne(root: Directory, one: string, other: string): Promise<boolean> {
  const probeFor = (path: string) => `.studio-probe-${path.replaceAll('/', '-').slice(-200)}`
  await root.getFileHandle(probeFor(one), { create: true })
  try {
    return (await root.getFileHandle(probeFor(other)).catch(ifMissing)) !== undefined
  } finally {
    await root.removeEntry(probeFor(one))
  }
}

function ifMissing(error: unknown): undefined {
  if (error instanceof Error && error.name === 'NotFoundError') return undefined
  throw error
}

function split(path: string): [folder: string, name: string] {
  const at = path.lastIndexOf('/')
  return [path.slice(0, Math.max(at, 0)), path.slice(at + 1)]
}
