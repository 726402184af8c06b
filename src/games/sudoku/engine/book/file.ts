import { decodingProblems } from '#core/encoding'
import { inFile } from '#core/result'
import { readPuzzles } from '../formats/read'
import type { SudokuModel } from '../model'
import { checkEntry } from '../publish/check'
import type { CheckedPuzzle, Notes } from '../publish/selection'
import { MAX_BOOK_PUZZLES, tooManyForBook } from './settings'

/** The puzzles of a file that is made into a book without being imported. */
export function checkText(
  text: string,
  file: string,
  model: SudokuModel,
  progress?: (done: number, total: number) => void,
): Notes & { checked: CheckedPuzzle[] } {
  const read = inFile(file, readPuzzles(text))
  if (!read.ok) return { checked: [], errors: read.problems, warnings: [] }
  const { entries, notes } = read.value
  if (entries.length > MAX_BOOK_PUZZLES)
    return { checked: [], errors: [{ file, ...tooManyForBook() }], warnings: [] }
  const checked = entries.map((entry, at) => {
    progress?.(at + 1, entries.length)
    return checkEntry(entry, model, file)
  })
  const warnings = [...decodingProblems(file, text), ...notes.map((note) => ({ file, ...note }))]
  return { checked, errors: [], warnings }
}
