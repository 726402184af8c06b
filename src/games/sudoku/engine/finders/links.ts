import { lowestBit, withoutLowest } from '#core/bits'
import type { Board } from '../board'
import {
  candidateAt,
  clash,
  digitBit,
  GROUPS_OF,
  MEMBERS,
  PEERS,
  sees,
  SLOT_BITS,
  type Candidate,
  type Cell,
} from '../grid'

/** The first kind of group that a search follows. Kind 0 is the cell, so starting at 1 keeps to one digit. */
export const ANY_DIGIT = 0
export const ONE_DIGIT = 1

/** Room for the rivals of one candidate: eight in each of its groups. */
export const rivalList = () => new Uint16Array(32)

/** Writes the candidates that clash with this one, some twice, and returns how many. Hot loops reuse the list. */
export function listRivals(
  board: Board,
  candidate: Candidate,
  rivals: Uint16Array,
  firstKind = ANY_DIGIT,
): number {
  let count = 0
  for (let at = candidate * 4 + firstKind; at < candidate * 4 + 4; at++) {
    const group = GROUPS_OF[at]!
    for (let rest = board.options[group]! & ~SLOT_BITS[at]!; rest; rest = withoutLowest(rest)) {
      rivals[count++] = MEMBERS[group * 9 + lowestBit(rest)]!
    }
  }
  return count
}

const rivals = rivalList()

/** The candidates outside a chain that clash with both of its ends. */
export function victimsOf(board: Board, path: readonly Candidate[]): Candidate[] {
  const victims: Candidate[] = []
  for (let at = listRivals(board, path[0]!, rivals) - 1; at >= 0; at--) {
    const rival = rivals[at]!
    if (clash(rival, path.at(-1)!) && !victims.includes(rival) && !path.includes(rival)) victims.push(rival)
  }
  return victims
}

/** The candidates for a digit in the cells that see all of `cells`. */
export function seenByAll(board: Board, cells: readonly Cell[], digit: number): Candidate[] {
  const seen: Candidate[] = []
  for (const peer of PEERS[cells[0]!]!) {
    if (board.options[peer]! & digitBit(digit) && cells.every((cell) => sees(cell, peer))) {
      seen.push(candidateAt(peer, digit))
    }
  }
  return seen
}
