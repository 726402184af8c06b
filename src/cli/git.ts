// Reads a commit from git's object store alone, so the work tree and the index stay as they are.
import { spawnSync } from 'node:child_process'
import { posix } from 'node:path'
import { groupBy } from '#core/group'
import type { Problem } from '#core/result'
import type { Folder } from '#project/files/folder'
import { isClutter } from '#project/files/paths'
import { Refusal } from './exit'
import { refuseIfTooLarge } from './folder'
import { realPath } from './links'

const MAX_OUTPUT_MB = 1024
const MAX_LINKS = 40
const MODES = { folder: '040000', link: '120000', submodule: '160000' }

interface Entry {
  mode: string
  object: string
}

/** An entry by its path from the top of the repository, or why a link on the way leads nowhere. */
type Found = { path: string; entry: Entry; fault?: undefined } | { fault: Problem } | undefined

/**
 * A folder as it was at a ref, with its links followed. It is empty if it did not exist then. The files that
 * `isLikely` picks are fetched in one batch, and any other when it is asked for.
 */
export function folderAtRef(directory: string, ref: string, isLikely: (path: string) => boolean): Folder {
  const git = gitIn(directory)
  const line = (...args: string[]) => git(args).toString().replace(/\n$/, '')
  const prefix = line('rev-parse', '--show-prefix').normalize()
  const top = line('rev-parse', '--show-toplevel')
  const entries = listTree(git, commitOf(git, ref))
  const children = groupBy([...entries.keys()].slice(1), (path) => path.slice(0, path.lastIndexOf('/') + 1))
  const blobs = new Map<string, Buffer>()
  const fetch = (wanted: readonly Entry[]) => {
    const objects = [...new Set(wanted.map(({ object }) => object))].filter((object) => !blobs.has(object))
    for (const [object, bytes] of readBlobs(git, objects)) blobs.set(object, bytes)
  }
  fetch([...entries.values()].filter(({ mode }) => mode === MODES.link))

  function find(wanted: string): Found {
    const steps = `${prefix}${wanted.normalize()}`.split('/')
    let [path, links] = ['', 0]
    let link: Pick<Problem, 'file'> & { target?: string } = {}
    /** How many of the steps that are left were asked for, and come from no link. */
    let own = steps.length
    const broken = (why: string): Found => ({
      fault: { file: link.file, cause: `This is a link to ${link.target}, which ${why} at ${ref}` },
    })
    const asAsked = () =>
      wanted
        .split('/')
        .slice(0, own ? -own : undefined)
        .join('/')
    while (steps.length > 0) {
      const isOwn = steps.length <= own
      if (isOwn) own--
      path = posix.join(path, steps.shift()!).replace(/^\.$/, '')
      if (/^\.\.(\/|$)/.test(path)) return broken('lies outside the repository')
      const entry = entries.get(path)
      if (!entry) return isOwn ? undefined : broken('does not exist')
      if (entry.mode === MODES.submodule)
        return {
          fault: { file: asAsked(), cause: 'This is a submodule, whose files are in another repository' },
        }
      if (entry.mode !== MODES.link) continue
      const target = blobs.get(entry.object)!.toString().normalize()
      if (isOwn) link = { file: asAsked(), target }
      if (++links > MAX_LINKS) return broken('leads in a circle')
      const isAbsolute = posix.isAbsolute(target)
      path = isAbsolute ? '' : posix.dirname(path)
      steps.unshift(...(isAbsolute ? posix.relative(top, target) : target).split('/'))
    }
    return { path, entry: entries.get(path)! }
  }

  /** `entered` holds the folders that a link must not lead to, so that no loop goes on. */
  function* walk(folder: string, real: string, entered: Set<string>): Generator<string> {
    for (const child of children.get(real && `${real}/`) ?? []) {
      const path = posix.join(folder, posix.basename(child))
      const found = isClutter(path) ? undefined : find(path)
      if (!found) continue
      if (found.fault || found.entry.mode !== MODES.folder) yield path
      else if (
        found.path === child ||
        !(entered.has(found.path) || `${real}/`.startsWith(found.path && `${found.path}/`))
      )
        yield* walk(path, found.path, entered.add(found.path))
    }
  }

  function keys(folder = ''): string[] {
    const found = find(folder)
    return found && !found.fault ? [...walk(folder, found.path, new Set([found.path]))] : []
  }

  function fileAt(path: string): Entry | undefined {
    const found = find(path)
    return found && !found.fault && found.entry.mode !== MODES.folder ? found.entry : undefined
  }

  const rootFault = find('')?.fault
  if (rootFault) throw new Refusal({ ...rootFault, file: `${ref}:${prefix}` })
  const all = keys()
  fetch(all.filter(isLikely).flatMap((path) => fileAt(path) ?? []))
  return {
    keys: (folder) => (folder ? keys(folder) : all),
    get(path) {
      const entry = fileAt(path)
      if (!entry) return undefined
      fetch([entry])
      const bytes = blobs.get(entry.object)!
      refuseIfTooLarge(`${ref}:${prefix}${path}`, bytes.length)
      return bytes
    },
    brokenLink: (path) => find(path)?.fault,
  }
}

type Git = (args: string[], input?: string) => Buffer

function gitIn(directory: string): Git {
  const cwd = realPath(directory)
  // A hook is given these two for its own folder, and with them git would take any folder for the top.
  const env = { ...process.env, GIT_DIR: undefined, GIT_WORK_TREE: undefined, LC_ALL: 'C' }
  return (args, input) => {
    const run = spawnSync('git', args, { cwd, env, input, maxBuffer: MAX_OUTPUT_MB * 2 ** 20 })
    if (run.status === 0) return run.stdout
    const code = run.error && 'code' in run.error && run.error.code
    const otherwise = 'Or compare two folders, with "diff BASE HEAD".'
    if (code === 'ENOENT')
      throw new Refusal({ cause: '--git needs git, which was not found', fix: `Install it. ${otherwise}` })
    if (code === 'ENOBUFS')
      throw new Refusal({ file: directory, cause: `Git holds more than ${MAX_OUTPUT_MB} MB of this project` })
    const said = run.stderr?.toString().trim().split('\n')[0] || (run.error?.message ?? 'It was stopped')
    if (said.includes('not a git repository'))
      throw new Refusal({
        file: directory,
        cause: 'This folder is in no git repository',
        fix: `Name one that is. ${otherwise}`,
      })
    throw new Refusal({
      file: directory,
      cause: `Git could not read this folder: ${said.replace(/^fatal: /, '')}`,
    })
  }
}

/** The ref goes in on standard input, where git cannot take it for an option. */
function commitOf(git: Git, ref: string): string {
  const named = (name: string) => {
    try {
      return /^([0-9a-f]{40,64}) [a-z]+ \d+\n$/.exec(
        git(['cat-file', '--batch-check'], `${name}\n`).toString(),
      )?.[1]
    } catch (error) {
      // Git gives up on some names, such as the upstream of a branch that has none.
      if (error instanceof Refusal) return undefined
      throw error
    }
  }
  const object = /^\P{Cc}+$/u.test(ref) ? named(ref) : undefined
  const commit = object && named(`${object}^{commit}`)
  if (commit) return commit
  const isShallow = git(['rev-parse', '--is-shallow-repository']).toString().startsWith('true')
  throw new Refusal({
    cause: `The git ref ${JSON.stringify(ref)} names no commit in this repository`,
    fix: isShallow
      ? 'This is a shallow clone, so fetch that commit first. In GitHub Actions, set fetch-depth on the checkout.'
      : 'Give one branch, tag or commit, such as origin/main or HEAD~1.',
  })
}

/** By path with its accents composed. The top comes first, under the empty path. */
function listTree(git: Git, commit: string): Map<string, Entry> {
  const entries = new Map([['', { mode: MODES.folder, object: commit }]])
  for (const row of git(['ls-tree', '-r', '-t', '-z', '--full-tree', commit]).toString().split('\0')) {
    const [, mode = '', object = '', path] = /^(\d+) \w+ (\w+)\t(.+)$/s.exec(row) ?? []
    if (path) entries.set(path.normalize(), { mode, object })
  }
  return entries
}

function* readBlobs(git: Git, objects: readonly string[]): Generator<[string, Buffer]> {
  if (objects.length === 0) return
  const output = git(['cat-file', '--batch'], `${objects.join('\n')}\n`)
  let at = 0
  for (const object of objects) {
    const start = output.indexOf('\n', at) + 1
    const size = / blob (\d+)\n$/.exec(output.toString('latin1', at, start))?.[1]
    if (size === undefined)
      throw new Refusal({
        cause: `The repository lacks the object ${object}`,
        fix: 'Fetch it, or clone again.',
      })
    yield [object, output.subarray(start, start + Number(size))]
    at = start + Number(size) + 1
  }
}
