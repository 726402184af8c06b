import { decodingProblems } from '#core/encoding'
import type { Problem } from '#core/result'
import { isRead, type Entry } from './formats/entry'
import { aroundOf, originsIn, type Origin } from './formats/origin'
import { readPuzzles } from './formats/read'
import { parseDigits } from './grid'
import { puzzleId, puzzleKey, puzzleName } from './identity'
import { variantFault } from './rate'
import { repeatInInput, type FoundPuzzle } from './repeats'
import { isFault, onlySolution, type Fault } from './validity'

interface Source {
  /** Absent for pasted text. */
  file?: string
  text: string
}

export interface Rejection {
  problem: Problem
  grid: string
  cells: Fault['cells']
}

/** What an import would add, and what it would leave out. */
export interface ImportPreview {
  puzzles: FoundPuzzle[]
  rejections: Rejection[]
  /** Those that repeat an earlier one of the input. */
  repeats: Problem[]
  notes: Problem[]
  /** Sources that could not be read at all. */
  problems: Problem[]
}

export function faultOf(entry: Entry): Fault | undefined {
  if (!isRead(entry)) return entry.fault
  const found = variantFault(entry.puzzle) ?? onlySolution(parseDigits(entry.puzzle.givens))
  return isFault(found) ? found : undefined
}

export function previewImport(
  sources: readonly Source[],
  progress?: (done: number, total: number) => void,
): ImportPreview {
  const preview: ImportPreview = {
    puzzles: [],
    rejections: [],
    repeats: [],
    notes: [],
    problems: [],
  }
  const firsts = new Map<string, FoundPuzzle>()

  function take(entry: Entry, file: string | undefined, numbered: string | undefined, source?: Origin): void {
    const fault = faultOf(entry)
    if (fault) {
      const { cause, fix, cells } = fault
      const grid = isRead(entry) ? entry.puzzle.givens : (entry.partial ?? '0'.repeat(81))
      preview.rejections.push({ problem: { file, place: entry.place, cause, fix }, grid, cells })
    }
    if (fault || !isRead(entry)) return
    const id = puzzleId(entry.puzzle)
    const name = entry.name ?? numbered ?? puzzleName('Puzzle', id)
    const { puzzle: content, place } = entry
    const found = {
      id,
      name,
      content,
      source: source && { ...source, file },
      key: puzzleKey(content),
      file,
      place,
    }
    const first = firsts.get(found.key)
    if (first) return void preview.repeats.push(repeatInInput(found, first))
    firsts.set(found.key, found)
    preview.puzzles.push(found)
  }

  for (const { file, text } of sources) {
    if (file !== undefined) preview.notes.push(...decodingProblems(file, text))
    const reading = readPuzzles(text)
    if (!reading.ok) {
      preview.problems.push(...reading.problems.map((problem) => ({ file, ...problem })))
      continue
    }
    const { entries, notes } = reading.value
    const stem = file?.replace(/^.*\/|\.[^.]*$/g, '')
    for (const note of notes) preview.notes.push({ file, ...note })
    const [origins, before] = [originsIn(text, reading.value), preview.puzzles.length]
    entries.forEach((entry, at) => {
      take(entry, file, stem && entries.length > 1 ? `${stem} ${at + 1}` : stem, origins[at])
      progress?.(at, entries.length)
    })
    // The file's first entry may have been left out.
    Object.assign(preview.puzzles[before]?.source ?? {}, aroundOf(origins[0]))
  }
  return preview
}
