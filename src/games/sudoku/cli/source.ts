// The puzzles that `book` and `schedule` start from: a file's, or a project's.
import { statSync } from 'node:fs'
import { attempt, exitWithContentErrors, Refusal } from '#cli/exit'
import { readFolder } from '#cli/folder'
import { requireGame } from '#cli/games'
import { inputName } from '#cli/input'
import { announce, showProgress } from '#cli/output'
import { measureIfAllowed } from '#cli/scripts'
import { rubricOf, type Rubric } from '#core/rating'
import type { Problem } from '#core/result'
import type { Formats } from '#project/files/formats'
import { rubricIn, type Project } from '#project/project'
import type { Entry } from '../engine/formats/entry'
import { checkPuzzle, checkEntry } from '../engine/publish/check'
import type { CheckedPuzzle, Notes } from '../engine/publish/selection'
import { game, SUDOKU } from '../game'
import { ratedContents, type Listing } from '../project/publishing'
import { modelOf } from './model'
import { entryBatches } from './stream'

export interface SourceFlags {
  json?: boolean
  model?: string
  encoding?: string
  track?: string
}

export interface Source extends Notes {
  checked: CheckedPuzzle[]
  rubric: Rubric
}

export function openProject(formats: Formats, directory: string): Project {
  const project = readFolder(formats, directory, { needs: [SUDOKU] })
  requireGame(project, SUDOKU)
  return project
}

/** The project at a path, if that is a folder. It refuses the flags that suit only the other kind of path. */
export function projectAt(formats: Formats, path: string, flags: SourceFlags): Project | undefined {
  const isFolder =
    path !== '-' && attempt(path, () => statSync(path, { throwIfNoEntry: false }))?.isDirectory()
  if (isFolder && flags.model)
    throw new Refusal({ cause: 'A project is rated by its own model', fix: 'Leave out --model.' })
  if (!isFolder && flags.track !== undefined)
    throw new Refusal({
      file: inputName(path),
      cause: 'Only a project has tracks',
      fix: 'Name its folder, or leave out --track.',
    })
  return isFolder ? openProject(formats, path) : undefined
}

export async function projectSource(project: Project, listing: Listing): Promise<Source> {
  const ratings = await measureIfAllowed(project, {}, [...new Set(listing.entries.map(({ item }) => item))])
  const checked = ratedContents(project, ratings, listing.entries).map(checkPuzzle)
  return { ...listing, checked, rubric: rubricIn(project, SUDOKU) }
}

/** A file with more than `most` puzzles is refused before any is rated. */
export async function fileSource(
  path: string,
  flags: SourceFlags,
  most: number,
  tooMany: Problem,
): Promise<Source> {
  const model = await modelOf(flags)
  const file = inputName(path)
  const entries: Entry[] = []
  for await (const batch of entryBatches(path, flags.encoding)) {
    if (entries.length + batch.length > most) throw new Refusal({ ...tooMany, file })
    for (const entry of batch) entries.push(entry)
  }
  const checked = entries.map((entry, at) => {
    if (at % 100 === 0) showProgress(`Rating puzzle ${at + 1} of ${entries.length}`)
    return checkEntry(entry, model, file)
  })
  showProgress()
  return { checked, rubric: rubricOf(game, model), errors: [], warnings: [] }
}

/** Prints the notes, sets the exit code, and gives them as sentences. */
export function report(notes: Notes): { warnings: string[]; errors: string[] } {
  if (notes.errors.length > 0) exitWithContentErrors()
  return { warnings: announce('warning', notes.warnings), errors: announce('error', notes.errors) }
}
