import type { Item } from '#core/item'
import { itemKey, itemsOf, keyOf, type Project } from '#project/project'
import { currentProject, useProject } from '#ui/store/project'
import { settledRatings } from '#ui/store/ratings'
import { useLiveTask, type Work } from '#ui/store/useTask'
import type { CheckedPuzzle, Notes } from '../../engine/publish/selection'
import { SUDOKU } from '../../game'
import { listItems, listTrack, ratedContents, type Listing } from '../../project/publishing'
import { sudokuTasks, useSudokuRubric } from '../contract'

export type PuzzleSource =
  | { kind: 'library' }
  | { kind: 'track'; id: string }
  | { kind: 'items'; items: readonly Item[] }
  | { kind: 'file'; file?: File }

export interface CheckedSource extends Notes {
  checked: CheckedPuzzle[]
}

function listingOf(project: Project, source: Exclude<PuzzleSource, { kind: 'file' }>): Listing {
  if (source.kind === 'library') return listItems(project, itemsOf(project, SUDOKU))
  if (source.kind === 'items')
    return listItems(
      project,
      source.items.flatMap((item) => project.items.get(itemKey(item)) ?? []),
    )
  const track = project.tracks.get(keyOf(SUDOKU, source.id))
  if (track) return listTrack(project, track)
  return {
    entries: [],
    warnings: [],
    errors: [{ cause: 'The track has been deleted', fix: 'Choose other puzzles.' }],
  }
}

/** A source's puzzles, solved and rated. They follow the project as it changes. Keep `source` the same object. */
export function useCheckedPuzzles(source: PuzzleSource) {
  const { items, tracks, overrides } = useProject()
  const { model } = useSudokuRubric()
  const work: Work<CheckedSource> = async (options) => {
    if (source.kind === 'file') {
      const { file } = source
      return file
        ? sudokuTasks.run('checkFile', { file, model }, options)
        : { checked: [], errors: [], warnings: [] }
    }
    const project = currentProject()
    const { errors, warnings, entries } = listingOf(project, source)
    const listed = new Set(entries.map(({ item }) => item))
    const ratings = await settledRatings((item) => listed.has(item))
    options.signal.throwIfAborted()
    const contents = ratedContents(project, ratings, entries)
    return { checked: await sudokuTasks.run('checkPuzzles', { contents }, options), errors, warnings }
  }
  return useLiveTask(work, [source, items, tracks, overrides, model])
}
