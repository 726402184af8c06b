// Which puzzles get published. Whatever is left out, or goes in with a flaw, is named.
import type { Gate } from '#core/game'
import { groupBy } from '#core/group'
import type { Problem } from '#core/result'
import { count, excerpt, listSome } from '#core/text'

/** The most puzzles of a file that a calendar draws from. */
export const MAX_CALENDAR_PUZZLES = 50_000

export interface Origin {
  file?: string
  /** "line 4", "slot 12", or a name in quotes. */
  place: string
  itemId?: string
  name?: string
  chapter?: string
}

/** A puzzle with exactly one solution. */
export interface Publishable extends Origin {
  givens: string
  solution: string
  canonical: string
  /** The one in effect. A puzzle beyond the contract may have none. */
  tier: string | undefined
  score: number | undefined
  /** The blocking checks that it fails. */
  failed: Gate[]
}

export interface Faulty extends Origin {
  fault: Problem
}

export type CheckedPuzzle = Publishable | Faulty

export interface Notes {
  errors: Problem[]
  warnings: Problem[]
}

export interface SelectionRules {
  /** Leaves out those that fail a blocking check. */
  strict?: boolean
  keepRepeats?: boolean
}

export interface Selection extends Notes {
  puzzles: Publishable[]
  /** How many puzzles repeat an earlier one, kept or not. */
  repeats: number
}

export const isPublishable = (puzzle: CheckedPuzzle): puzzle is Publishable => !('fault' in puzzle)

export function selectPuzzles(checked: readonly CheckedPuzzle[], rules: SelectionRules = {}): Selection {
  const selection: Selection = { puzzles: [], repeats: 0, errors: [], warnings: [] }
  const firsts = new Map<string, Publishable>()
  for (const puzzle of checked) {
    const { file, place } = puzzle
    const fault = isPublishable(puzzle) ? rules.strict && checkFault(puzzle) : puzzle.fault
    if (fault) selection.errors.push({ file, place, ...fault, cause: `Left out. ${fault.cause}` })
    if (fault || !isPublishable(puzzle)) continue
    const first = firsts.get(puzzle.canonical)
    if (first) {
      const repeat = `repeats ${first.place}${first.givens === puzzle.givens ? '' : ' in disguise'}`
      selection.repeats++
      selection.warnings.push({
        file,
        place,
        cause: `${rules.keepRepeats ? 'It' : 'Left out. It'} ${repeat}`,
      })
    } else firsts.set(puzzle.canonical, puzzle)
    if (!first || rules.keepRepeats) selection.puzzles.push(puzzle)
  }
  return selection
}

function checkFault({ failed: [check] }: Publishable): Problem | undefined {
  return check && { cause: `It fails check ${check.id}: ${check.reason}` }
}

/** The failed checks of the puzzles that are published all the same: one note for each check. */
export function checkNotes(puzzles: readonly Publishable[]): Notes {
  const failures = puzzles.flatMap((puzzle) => puzzle.failed.map((check) => ({ puzzle, check })))
  const notes: Notes = { errors: [], warnings: [] }
  for (const [id, same] of groupBy(failures, ({ check }) => check.id)) {
    if (id === 'A2') {
      const fix = 'The true solution is used instead. Check that the givens are the ones you meant.'
      for (const { puzzle, check } of same)
        notes.errors.push({ file: puzzle.file, place: puzzle.place, cause: check.reason, fix })
      continue
    }
    const { label, reason } = same[0]!.check
    const [verb, example] =
      same.length > 1 ? ['are included but fail', 'The first: '] : ['is included but fails', '']
    const cause = `${count(same.length, 'puzzle')} ${verb} check ${label}. ${example}${reason}`
    notes.warnings.push({ ...placesOf(same.map(({ puzzle }) => puzzle)), cause })
  }
  return notes
}

export function placesOf(origins: readonly Origin[]): Pick<Problem, 'file' | 'place'> {
  const places = origins.map(({ place }) => excerpt(place))
  return { file: origins[0]?.file, place: listSome(places, 4) }
}

export function joinNotes(...notes: Partial<Notes>[]): Notes {
  return {
    errors: notes.flatMap(({ errors = [] }) => errors),
    warnings: notes.flatMap(({ warnings = [] }) => warnings),
  }
}

export function tooManyForCalendar(): Problem {
  return {
    cause: `There are more than ${count(MAX_CALENDAR_PUZZLES, 'puzzle')}`,
    fix: 'Split the file.',
  }
}
