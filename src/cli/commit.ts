// The one door through which commands write files.
import { randomUUID } from 'node:crypto'
import * as fs from 'node:fs'
import { dirname, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { lockSync } from 'proper-lockfile'
import { sameJson } from '#core/json'
import { attempt, fileRefusal, Refusal } from './exit'
import { realPath, withAncestors } from './links'
import { printNotice } from './output'

export interface Write {
  path: string
  /** Without them the file is removed. */
  bytes: Uint8Array | undefined
  /** What the command found there, if there was a file. */
  before: Uint8Array | undefined
}

/** A write with its links followed, and the file beside it that holds its bytes until all are ready. */
type Staged = Write & { target: string; draft: string }

/** An empty folder, which git never lists. */
export const LOCK_NAME = '.difficulty-studio.lock'

/** A lock that a killed command left is taken over after this time. */
const STALE_LOCK_MS = 10_000
const LOCK_POLL_MS = 50
const MAX_LOCK_POLLS = (3 * STALE_LOCK_MS) / LOCK_POLL_MS
const MAX_ATTEMPTS = 10

class ChangedMeanwhile extends Refusal {
  constructor(readonly file: string) {
    super({
      file,
      cause: 'Something else changed this file while the command ran, so nothing was written',
      fix: 'Run the command again.',
    })
  }
}

class FolderInUse extends Refusal {}

/** Runs work that reads, computes and commits, and runs it afresh whenever what it read is outdated by then. */
export async function retryIfChanged<T>(work: () => Promise<T>): Promise<T> {
  for (let attempts = 1; ; attempts++) {
    try {
      return await work()
    } catch (error) {
      if (!(error instanceof ChangedMeanwhile) || attempts === MAX_ATTEMPTS) throw error
      printNotice(`${error.file} changed while the command ran. Starting again.`)
    }
  }
}

/** Writes all of these files or none. `changedInput` names a file that they rest on, if one has changed. */
export async function commit(
  writes: readonly Write[],
  changedInput?: () => string | undefined,
): Promise<void> {
  // Loading the library hooks Ctrl+C, which a busy thread would then not answer, so it is loaded last.
  const { default: lockfile } = await import('proper-lockfile')
  // The library would end the process on this signal; a limit on file sizes is an error like a full disk.
  if (process.listenerCount('SIGXFSZ') === 1) process.on('SIGXFSZ', () => {})
  for (let polls = 1; ; polls++) {
    try {
      return commitNow(writes, lockfile.lockSync, changedInput)
    } catch (error) {
      if (!(error instanceof FolderInUse) || polls === MAX_LOCK_POLLS) throw error
      await sleep(LOCK_POLL_MS)
    }
  }
}

/** It never yields, so Ctrl+C takes effect before it or after it. */
function commitNow(writes: readonly Write[], lock: typeof lockSync, changedInput?: () => string | undefined) {
  const staged = writes.map(stagingOf)
  // New files come first and removals last, so that an index never lists what is not there.
  const turn = ({ bytes, before }: Write) => (bytes ? (before ? 1 : 0) : 2)
  staged.sort((a, b) => turn(a) - turn(b))
  const cleanUp: (() => void)[] = []
  try {
    for (const [folder, { path }] of new Map(staged.map((write) => [dirname(write.target), write]))) {
      const absent = withAncestors(folder).filter((each) => !fs.existsSync(each))
      // Only an empty folder can be removed, so this undoes nothing that was written.
      cleanUp.push(...absent.toReversed().map((each) => () => fs.rmdirSync(each)))
      attempt(path, () => fs.mkdirSync(folder, { recursive: true }))
      cleanUp.push(lockFolder(folder, path, lock))
    }
    for (const write of staged) {
      cleanUp.push(() => fs.rmSync(write.draft, { force: true }))
      const { bytes } = write
      if (bytes) attempt(write.path, () => writeDraft(write, bytes))
    }
    const changed = staged.find(({ path, before }) => !sameJson(contentOf(path), before))?.path
    const outdated = changed ?? changedInput?.()
    if (outdated !== undefined) throw new ChangedMeanwhile(outdated)
    putInPlace(staged)
  } finally {
    for (const step of cleanUp.toReversed()) quietly(step)
  }
}

function stagingOf(write: Write, _: number, all: readonly Write[]): Staged {
  const target = realPath(write.path)
  const twin =
    write.before && all.find((other) => other !== write && other.before && realPath(other.path) === target)
  if (twin) {
    throw new Refusal({
      file: write.path,
      cause: `This and ${twin.path} are one file`,
      fix: 'Replace the link with a file of its own.',
    })
  }
  return { ...write, target, draft: join(dirname(target), `.difficulty-studio-${randomUUID()}.tmp`) }
}

function lockFolder(folder: string, path: string, lock: typeof lockSync): () => void {
  try {
    return lock(folder, { lockfilePath: join(folder, LOCK_NAME), stale: STALE_LOCK_MS })
  } catch (error) {
    // A command that gives way removes the empty folders that it made.
    const { code } = error as NodeJS.ErrnoException
    if (code !== 'ELOCKED' && (code !== 'ENOENT' || fs.existsSync(folder))) throw fileRefusal(path, error)
    throw new FolderInUse({
      file: folder,
      cause: 'Another command is writing to this folder, so nothing was written',
      fix: `Run the command again when it has finished. If none is running, remove ${LOCK_NAME} there.`,
    })
  }
}

/** The draft takes the mode and, where the system allows it, the owner of the file that it will replace. */
function writeDraft({ target, draft }: Staged, bytes: Uint8Array): void {
  const old = fs.statSync(target, { throwIfNoEntry: false })
  // A rename would replace a read-only file without complaint.
  if (old) fs.accessSync(target, fs.constants.W_OK)
  fs.writeFileSync(draft, bytes, { flag: 'wx', mode: old?.mode, flush: true })
  if (!old) return
  quietly(() => fs.chownSync(draft, old.uid, old.gid))
  quietly(() => fs.chmodSync(draft, old.mode))
}

function putInPlace(staged: readonly Staged[]): void {
  for (const [at, { path, bytes, draft, target }] of staged.entries()) {
    try {
      if (bytes) fs.renameSync(draft, target)
      else fs.rmSync(path)
    } catch (error) {
      for (const done of staged.slice(0, at).toReversed()) quietly(() => restore(done))
      throw fileRefusal(path, error)
    }
  }
}

function restore(write: Staged): void {
  if (!write.before) return fs.rmSync(write.target)
  writeDraft(write, write.before)
  fs.renameSync(write.draft, write.target)
}

/** The bytes of a file that is about to be replaced, if there is one. */
export function contentOf(path: string): Uint8Array | undefined {
  const stats = attempt(path, () => fs.statSync(path, { throwIfNoEntry: false }))
  if (stats && !stats.isFile() && !stats.isDirectory())
    throw new Refusal({ file: path, cause: 'This is a pipe or a device, not a file' })
  return stats && attempt(path, () => fs.readFileSync(path))
}

/** For a step whose failure must not hide the outcome of the write. */
function quietly(step: () => void): void {
  try {
    step()
  } catch {
    // Nothing more can be done about it.
  }
}
