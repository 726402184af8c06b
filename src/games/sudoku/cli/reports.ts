// One easy puzzle is rated faster than it could be looked up or sent to a thread, so puzzles travel in groups.
import { withCache } from '#cli/cache'
import { onEveryCore, type ThreadTask } from '#cli/threads'
import { isRead, type Entry } from '../engine/formats/entry'
import type { SudokuModel } from '../engine/model'
import type { Puzzle } from '../engine/puzzle'
import { reportOn, type PuzzleReport, type ReportOptions } from '../engine/report'

/** How many groups are held, and shared among the cores, at once. */
const GROUPS_AT_ONCE = 32

interface Settings {
  model: SudokuModel
  options: ReportOptions
}

/** The reports lack a place and a name, so that they still hold once the puzzles have moved in their file. */
export const reportsTask: ThreadTask<Settings, Puzzle[], PuzzleReport[]> = {
  name: 'sudoku-reports',
  run: (puzzles, { model, options }) =>
    puzzles.map((puzzle) => reportOn({ puzzle, place: '' }, model, options)),
}

/** The puzzles themselves say where a group ends, so adding or removing one changes only its own group. */
function endsGroup(givens: string, length: number, usualLength: number): boolean {
  if (length < usualLength / 2) return false
  let hash = 0
  for (let at = 0; at < givens.length; at++) hash = Math.imul(hash ^ givens.charCodeAt(at), 0x01000193)
  return length >= 2 * usualLength || (hash >>> 16) % (usualLength / 2) === 0
}

/** The reports on a stream of entries, in their order. */
export async function* reportBatches(
  batches: AsyncIterable<Entry[]>,
  model: SudokuModel,
  { log, tierOnly }: ReportOptions,
): AsyncGenerator<PuzzleReport[]> {
  const settings = { model, options: { log, tierOnly } }
  const usualLength = log ? 8 : tierOnly ? 128 : 64
  let groups: Entry[][] = [[]]
  for await (const entries of batches) {
    for (const entry of entries) {
      const length = groups.at(-1)!.push(entry)
      if (!endsGroup(isRead(entry) ? entry.puzzle.givens : '', length, usualLength)) continue
      if (groups.length < GROUPS_AT_ONCE) groups.push([])
      else {
        yield* await reportsOn(groups, settings)
        groups = [[]]
      }
    }
  }
  yield* await reportsOn(groups, settings)
}

async function reportsOn(groups: Entry[][], settings: Settings): Promise<PuzzleReport[][]> {
  const rated: PuzzleReport[][] = []
  await withCache<Puzzle[], PuzzleReport[]>(
    {
      scope: [reportsTask.name, settings],
      compute: (some, onOutput) => onEveryCore(reportsTask, settings, some, onOutput),
      // A log takes about as long to store as to make.
      mayStore: () => !settings.options.log,
    },
    groups.map((group) => group.filter(isRead).map(({ puzzle }) => puzzle)),
    (at, reports) => (rated[at] = reports),
  )
  return groups.map((group, at) => placed(group, rated[at]!, settings))
}

/** `reports` are those of the entries that could be read. */
function placed(entries: Entry[], reports: PuzzleReport[], { model, options }: Settings): PuzzleReport[] {
  let next = 0
  return entries.map((entry) => {
    const report = isRead(entry) ? reports[next++] : undefined
    // A fault's message names its place.
    if (!report || report.cells) return reportOn(entry, model, options)
    report.place = entry.place
    report.name = entry.name
    return report
  })
}
