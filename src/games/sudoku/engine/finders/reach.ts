// Tracing chains from every candidate is slow, and most lead nowhere. This works out at once, with bit sets and
// no regard to length, which candidates any chain could eliminate; only those are then traced.
import { lowestBit, withoutLowest } from '#core/bits'
import { sizeOf } from '../bits'
import type { Board } from '../board'
import { CANDIDATE_COUNT, CELL_COUNT, GROUP_COUNT, GROUPS_OF, MEMBERS, type Candidate } from '../grid'
import { NO_CANDIDATE, partnerOf } from './links'

const MAX_WORDS = Math.ceil(CANDIDATE_COUNT / 32)

/** The candidates that remain are numbered from 0, which keeps the bit sets short. */
let live: Candidate[] = []
let words = 0
const indexes = new Uint16Array(CANDIDATE_COUNT)
const groupSets = new Int32Array(GROUP_COUNT * MAX_WORDS)
/** For each candidate, those that chains make false if it is true. */
const denials = new Int32Array(CANDIDATE_COUNT * MAX_WORDS)
/** For each candidate, up to four that it is strongly linked to. */
const partners = new Uint16Array(CANDIDATE_COUNT * 4)
const partnerCounts = new Uint8Array(CANDIDATE_COUNT)
const linked = new Int32Array(MAX_WORDS)
const followed = new Int32Array(MAX_WORDS)
const suspects = new Int32Array(MAX_WORDS)
const mappedMarks = new Uint16Array(CELL_COUNT)

function mapDirectLinks(board: Board): void {
  live = board.candidates()
  words = (live.length + 31) >> 5
  groupSets.fill(0, 0, GROUP_COUNT * words)
  linked.fill(0)
  for (let index = 0; index < live.length; index++) {
    const first = live[index]! * 4
    indexes[live[index]!] = index
    for (let at = first; at < first + 4; at++) groupSets[GROUPS_OF[at]! * words + (index >> 5)]! |= 1 << index
  }
  for (let index = 0; index < live.length; index++) {
    const first = live[index]! * 4
    const cell = GROUPS_OF[first]! * words
    const row = GROUPS_OF[first + 1]! * words
    const column = GROUPS_OF[first + 2]! * words
    const box = GROUPS_OF[first + 3]! * words
    for (let word = 0; word < words; word++) {
      denials[index * words + word] =
        groupSets[cell + word]! | groupSets[row + word]! | groupSets[column + word]! | groupSets[box + word]!
    }
    denials[index * words + (index >> 5)]! &= ~(1 << index)
    let count = 0
    for (let kind = 0; kind < 4; kind++) {
      const partner = partnerOf(board, live[index]!, kind)
      if (partner !== NO_CANDIDATE) partners[index * 4 + count++] = indexes[partner]!
    }
    partnerCounts[index] = count
    if (count > 0) linked[index >> 5]! |= 1 << index
  }
}

/** A denied candidate makes its partners true, and so adds their denials. Lower indexes are already complete. */
function completeDenials(index: number): void {
  const own = index * words
  for (let word = 0; word < words; word++) followed[word] = 0
  for (let word = 0; word < words; word++) {
    const pending = denials[own + word]! & linked[word]! & ~followed[word]!
    if (pending === 0) continue
    const denied = word * 32 + lowestBit(pending)
    followed[word]! |= pending & -pending
    for (let at = denied * 4; at < denied * 4 + partnerCounts[denied]!; at++) {
      const partner = partners[at]!
      if (partner === index) continue
      const complete = partner < index ? -1 : 0
      for (let each = 0; each < words; each++) {
        const added = denials[partner * words + each]!
        denials[own + each]! |= added
        followed[each]! |= added & complete
      }
    }
    word = -1
  }
}

/** Two techniques ask about the same position in turn, so the last answer is kept. */
function mapChains(board: Board): void {
  let same = true
  for (let cell = 0; cell < CELL_COUNT; cell++) {
    if (mappedMarks[cell] !== board.options[cell]) same = false
    mappedMarks[cell] = board.options[cell]!
  }
  if (same) return
  mapDirectLinks(board)
  for (let index = 0; index < live.length; index++) completeDenials(index)
}

/** The candidates that some chain leads from true to false, in ascending order. */
export function selfDenying(board: Board): Candidate[] {
  mapChains(board)
  return live.filter((_, index) => denials[index * words + (index >> 5)]! & (1 << index))
}

/** The candidates that every candidate of some group of at most `maxWays` denies, in ascending order. */
export function deniedEveryWay(board: Board, maxWays: number): Candidate[] {
  mapChains(board)
  suspects.fill(0)
  for (let group = 0; group < GROUP_COUNT; group++) {
    const options = board.options[group]!
    if (sizeOf(options) < 2 || sizeOf(options) > maxWays) continue
    for (let word = 0; word < words; word++) followed[word] = -1
    for (let rest = options; rest; rest = withoutLowest(rest)) {
      const way = indexes[MEMBERS[group * 9 + lowestBit(rest)]!]! * words
      for (let word = 0; word < words; word++) followed[word]! &= denials[way + word]!
    }
    for (let word = 0; word < words; word++) suspects[word]! |= followed[word]!
  }
  return live.filter((_, index) => suspects[index >> 5]! & (1 << index))
}
