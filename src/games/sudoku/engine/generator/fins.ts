// How near a position is to showing a quad or a fish. They are too rare to come upon, so a search closes in on them.
import { lowestBit, withoutLowest } from '#core/bits'
import { ALL_NINE, sizeOf } from '../bits'
import type { Board } from '../board'
import { CELLS_BY_DIGITS, DIGITS_BY_CELLS, LINES_BY_LINES, type Plane } from '../finders/planes'
import { cellOf, digitOf, MEMBERS, upTo, type Candidate, type Digits } from '../grid'
import type { TechniqueId } from '../techniques'

/** Some of nine groups must fill only as many slots as there are of them. */
interface Pattern {
  planes: Plane[]
  size: number
  /** With fewer groups open, the rest of the plane is a pattern that the solver tries first. */
  fewestOpen: number
}

const PATTERNS: Partial<Record<TechniqueId, Pattern>> = {
  HIDDEN_TRIPLE: { planes: DIGITS_BY_CELLS, size: 3, fewestOpen: 7 },
  NAKED_QUAD: { planes: CELLS_BY_DIGITS, size: 4, fewestOpen: 8 },
  HIDDEN_QUAD: { planes: DIGITS_BY_CELLS, size: 4, fewestOpen: 9 },
  SWORDFISH: { planes: LINES_BY_LINES, size: 3, fewestOpen: 6 },
  JELLYFISH: { planes: LINES_BY_LINES, size: 4, fewestOpen: 8 },
}

/** By size, the ways to choose so many of nine. */
const CHOICES = upTo(5).map((size) => upTo(512).filter((chosen) => sizeOf(chosen) === size))

/** What a position counts as when nothing in it comes near. */
const FAR = 8
/** By group of the plane in hand: its options, and the one that is right. */
const optionsOf = new Uint16Array(9)
const answerOf = new Uint16Array(9)

/**
 * The fewest candidates that would have to go for the technique to have a move. Nothing, for one with no such pattern.
 * A pattern can only form on the slots that its groups take in the solution.
 */
export function finsOf(technique: TechniqueId, board: Board, solution: Digits): number | undefined {
  const pattern = PATTERNS[technique]
  if (!pattern) return undefined
  const { planes, size, fewestOpen } = pattern
  const isRight = (candidate: Candidate) => solution[cellOf(candidate)] === digitOf(candidate)
  let fewest = FAR
  for (const { bases } of planes) {
    let open = 0
    for (let at = 0; at < 9; at++) open |= Number((optionsOf[at] = board.options[bases[at]!]!) > 0) << at
    if (sizeOf(open) < fewestOpen) continue
    for (let at = 0; at < 9; at++) {
      let slot = 0
      while (!isRight(MEMBERS[bases[at]! * 9 + slot]!)) slot++
      answerOf[at] = 1 << slot
    }
    for (const chosen of CHOICES[size]!) if ((chosen & open) === chosen) fewest = finsBelow(fewest, chosen)
  }
  return fewest
}

/** Those of the chosen groups, if they are fewer than `limit` and the pattern would eliminate something. */
function finsBelow(limit: number, chosen: number): number {
  let [slots, fins, others] = [0, 0, 0]
  for (let rest = chosen; rest; rest = withoutLowest(rest)) slots |= answerOf[lowestBit(rest)]!
  for (let rest = chosen; rest; rest = withoutLowest(rest))
    fins += sizeOf(optionsOf[lowestBit(rest)]! & ~slots)
  if (fins >= limit) return limit
  for (let rest = ALL_NINE & ~chosen; rest; rest = withoutLowest(rest)) others |= optionsOf[lowestBit(rest)]!
  return others & slots && isWhole(chosen, slots) ? fins : limit
}

/** Whether no smaller pattern lies within it, which the solver would take first. */
function isWhole(chosen: number, slots: number): boolean {
  for (let part = (chosen - 1) & chosen; part; part = (part - 1) & chosen) {
    let filled = 0
    for (let rest = part; rest; rest = withoutLowest(rest)) filled |= optionsOf[lowestBit(rest)]! & slots
    if (sizeOf(filled) === sizeOf(part)) return false
  }
  return true
}
