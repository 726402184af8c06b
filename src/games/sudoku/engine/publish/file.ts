import { decodingProblems } from '#core/encoding'
import { inFile } from '#core/result'
import { MAX_BOOK_PUZZLES, tooManyForBook } from '../book/settings'
import { readPuzzles } from '../formats/read'
import type { SudokuModel } from '../model'
import { candidateOfEntry } from './candidates'
import type { Candidate, Notes } from './selection'

/** The puzzles of a file that is made into a book without being imported. */
export function candidatesInText(
  text: string,
  file: string,
  model: SudokuModel,
  progress?: (done: number, total: number) => void,
): Notes & { candidates: Candidate[] } {
  const read = inFile(file, readPuzzles(text))
  if (!read.ok) return { candidates: [], errors: read.problems, warnings: [] }
  const { entries, notes } = read.value
  if (entries.length > MAX_BOOK_PUZZLES)
    return { candidates: [], errors: [{ file, ...tooManyForBook() }], warnings: [] }
  const candidates = entries.map((entry, at) => {
    progress?.(at + 1, entries.length)
    return candidateOfEntry(entry, model, file)
  })
  const warnings = [...decodingProblems(file, text), ...notes.map((note) => ({ file, ...note }))]
  return { candidates, errors: [], warnings }
}
