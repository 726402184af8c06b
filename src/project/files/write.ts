import { hashOf } from '#core/hash'
import { sameBytes } from '#core/json'
import { isUtf8 } from '#core/loader'
import { parseJson } from '#core/parse-json'
import type { Problem } from '#core/result'
import { compareText, decodeText, encodeText } from '#core/text'
import { projectName, type KeptFile, type Project, type Ratings } from '../project'
import { FORMAT_VERSION } from '../version'
import { makeDocuments } from './documents'
import { putJson, type Files, type Output } from './folder'
import type { Formats } from './formats'
import { makeGame } from './games'
import { makeOverride } from './overrides'
import { isSafePath, PROJECT_FILE } from './paths'
import { foldPath } from './spelling'

/** What a kept file stands for if it was read, and says nothing that needs a file, such as an empty list. */
export const NO_FILE = 'none'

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

/**
 * The project as a folder, sorted by path. A file whose content was not edited keeps its bytes. So does one that was
 * not read whole: an edit that needs its place is put beside it, and `blockedEdits` names it.
 */
export function writeProject(formats: Formats, project: Project, ratings: Ratings): Files {
  const made = makeFiles(formats, project, ratings)
  const files: Files = new Map()
  for (const [path, text] of made) files.set(path, encodeText(text))
  const newPaths = new Map(
    [...made.keys()].filter((path) => !project.files.has(path)).map((path) => [foldPath(path), path]),
  )
  for (const [path, kept] of project.files) {
    // An unread file is also in the way of a new one that some disks cannot tell from it.
    const rival = (kept.standsFor === undefined && newPaths.get(foldPath(path))) || path
    const fresh = files.get(rival)
    const edited = (contentHash(rival, made.get(rival)) ?? NO_FILE) !== (kept.standsFor ?? NO_FILE)
    if (edited) {
      if (!whyKept(project, path, kept) || (fresh && sameBytes(fresh, kept.bytes))) continue
      files.delete(rival)
      files.set(asidePath(project, path), fresh ?? new Uint8Array())
    }
    files.set(path, kept.bytes)
  }
  return new Map([...files].filter(([path]) => isSafePath(path)).sort(([a], [b]) => compareText(a, b)))
}

export interface BlockedEdit {
  path: string
  /** Where the studio's version lies instead. It is empty if the edit removes the file. */
  aside: string
  problem: Problem
}

/** The edits that `writeProject` could not put in their place among `files`. */
export function blockedEdits(project: Project, files: Files): BlockedEdit[] {
  return [...project.files].flatMap(([path, kept]) => {
    const aside = asidePath(project, path)
    const problem = files.has(aside) && whyKept(project, path, kept)
    return problem ? [{ path, aside, problem }] : []
  })
}

/** The files as they would be if nothing were in the way of these edits. */
export function withEditsInPlace(files: Files, blocked: readonly BlockedEdit[]): Files {
  const wanted = new Map(files)
  for (const { path, aside } of blocked) {
    const bytes = files.get(aside)!
    if (bytes.length > 0) wanted.set(path, bytes)
    else wanted.delete(path)
    wanted.delete(aside)
  }
  return wanted
}

/** What writing over this file would lose, if anything. */
function whyKept({ catalogue }: Project, path: string, kept: KeptFile): Problem | undefined {
  const wasRead = kept.standsFor !== undefined
  // A game's index carries its bad entries along.
  const isWhole = wasRead && catalogue.some(({ ownFiles }) => ownFiles?.indexPaths.includes(path))
  if (kept.problems && !isWhole) return inTheWay(kept.problems[0]!)
  if (wasRead) return encodingProblem(path, kept.bytes)
  const json = parseJson(decodeText(kept.bytes))
  if (!json.ok) return inTheWay({ file: path, ...json.problems[0]! })
  return {
    file: path,
    cause: 'The project does not use this file, and a change needs its name',
    fix: 'Move it away, or choose another id.',
  }
}

/** Says that a file with this problem is left alone. */
export function inTheWay(problem: Problem): Problem {
  return {
    ...problem,
    fix: 'A change needs this file, which is never overwritten unread. Mend or remove it.',
  }
}

/** Bytes that are not UTF-8 are read as U+FFFD, which writing the file would make final. */
export function encodingProblem(file: string, bytes: Uint8Array): Problem | undefined {
  const isUtf16 = bytes[0]! + bytes[1]! === 0xff + 0xfe
  if (isUtf16 || isUtf8(bytes)) return undefined
  return {
    file,
    cause: 'The file is not UTF-8, so changing it could garble its text',
    fix: 'Save it as UTF-8.',
  }
}

function asidePath({ files }: Project, path: string): string {
  let aside = `${path}.new`
  for (let n = 2; files.has(aside); n++) aside = `${path}.new${n}`
  return aside
}

/** A hash of what a file that we made says, whatever its layout. A file that we did not make has none. */
export function contentHash(path: string, text: string | undefined): string | undefined {
  if (text === undefined) return undefined
  return hashOf(path.endsWith('.json') ? JSON.parse(text) : text)
}
