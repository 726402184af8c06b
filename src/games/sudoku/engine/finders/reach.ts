// Tracing chains from every candidate is slow, and most lead nowhere. This works out at once, with bit sets and
// no regard to length, which candidates any chain could eliminate; only those are then traced.
import { lowestBit, withoutLowest } from '#core/bits'
import { sizeOf } from '../bits'
import type { Board } from '../board'
import { CANDIDATE_COUNT, GROUP_COUNT, GROUPS_OF, MEMBERS, type Candidate } from '../grid'
import { ANY_DIGIT } from './links'
import { linkKinds, mapStrongLinks, partnerOf } from './strong-links'

const MAX_WORDS = Math.ceil(CANDIDATE_COUNT / 32)

/**
 * The candidates that remain are numbered from 0, which keeps the bit sets short. Those with a strong link come first,
 * as only they carry a chain on.
 */
const numbered = new Uint16Array(CANDIDATE_COUNT)
const indexes = new Uint16Array(CANDIDATE_COUNT)
const groupSets = new Int32Array(GROUP_COUNT * MAX_WORDS)
/** For each candidate, those that chains make false if it is true. */
const denials = new Int32Array(CANDIDATE_COUNT * MAX_WORDS)
const followed = new Int32Array(MAX_WORDS)
const suspects = new Int32Array(MAX_WORDS)

const wordsFor = (count: number) => (count + 31) >> 5

/** Returns how many have a strong link. */
function numberCandidates(live: Candidate[]): number {
  let linked = 0
  let unlinked = live.length
  for (let at = 0; at < live.length; at++) {
    const index = linkKinds(live[at]!, ANY_DIGIT) ? linked++ : --unlinked
    numbered[index] = live[at]!
    indexes[live[at]!] = index
  }
  return linked
}

function mapDirectDenials(count: number): void {
  const words = wordsFor(count)
  groupSets.fill(0, 0, GROUP_COUNT * words)
  for (let index = 0; index < count; index++) {
    const first = numbered[index]! * 4
    for (let at = first; at < first + 4; at++) groupSets[GROUPS_OF[at]! * words + (index >> 5)]! |= 1 << index
  }
  for (let index = 0; index < count; index++) {
    const first = numbered[index]! * 4
    const cell = GROUPS_OF[first]! * words
    const row = GROUPS_OF[first + 1]! * words
    const column = GROUPS_OF[first + 2]! * words
    const box = GROUPS_OF[first + 3]! * words
    for (let word = 0; word < words; word++) {
      denials[index * words + word] =
        groupSets[cell + word]! | groupSets[row + word]! | groupSets[column + word]! | groupSets[box + word]!
    }
    denials[index * words + (index >> 5)]! &= ~(1 << index)
  }
}

/** A denied candidate makes its partners true, and so adds their denials. Lower indexes are already complete. */
function completeDenials(index: number, words: number, linked: number): void {
  const own = index * words
  for (let word = 0; word < words; word++) followed[word] = 0
  for (let word = 0; word * 32 < linked; word++) {
    const pending = denials[own + word]! & ~followed[word]!
    const denied = word * 32 + lowestBit(pending)
    if (pending === 0 || denied >= linked) continue
    followed[word]! |= 1 << denied
    for (let rest = linkKinds(numbered[denied]!, ANY_DIGIT); rest; rest = withoutLowest(rest)) {
      const partner = indexes[partnerOf(numbered[denied]!, rest)]!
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

let live: Candidate[] = []
let mapped = 0

/** Two techniques ask about the same position in turn, so the last answer is kept. Returns the length of a bit set. */
function mapChains(board: Board): number {
  const position = mapStrongLinks(board)
  const words = wordsFor(board.candidateCount)
  if (position === mapped) return words
  mapped = position
  live = board.candidates()
  const linked = numberCandidates(live)
  mapDirectDenials(live.length)
  for (let index = 0; index < live.length; index++) completeDenials(index, words, linked)
  return words
}

/** Whether a bit set, at `from` in `sets`, holds a candidate. */
const holds = (sets: Int32Array, from: number, candidate: Candidate) =>
  sets[from + (indexes[candidate]! >> 5)]! & (1 << indexes[candidate]!)

/** The candidates that some chain leads from true to false, in ascending order. */
export function selfDenying(board: Board): Candidate[] {
  const words = mapChains(board)
  return live.filter((candidate) => holds(denials, indexes[candidate]! * words, candidate))
}

/** Adds to `suspects` what is denied by each of a group's two or more ways. */
function suspectCommon(first: number, ways: number, words: number): void {
  const others = withoutLowest(withoutLowest(ways))
  const one = indexes[MEMBERS[first + lowestBit(ways)]!]! * words
  const two = indexes[MEMBERS[first + lowestBit(withoutLowest(ways))]!]! * words
  for (let word = 0; word < words; word++) {
    let common = denials[one + word]! & denials[two + word]!
    for (let rest = others; rest; rest = withoutLowest(rest))
      common &= denials[indexes[MEMBERS[first + lowestBit(rest)]!]! * words + word]!
    suspects[word]! |= common
  }
}

/** The candidates that every candidate of some group of at most `maxWays` denies, in ascending order. */
export function deniedEveryWay(board: Board, maxWays: number): Candidate[] {
  const words = mapChains(board)
  suspects.fill(0)
  for (let group = 0; group < GROUP_COUNT; group++) {
    const ways = board.options[group]!
    if (sizeOf(ways) >= 2 && sizeOf(ways) <= maxWays) suspectCommon(group * 9, ways, words)
  }
  return live.filter((candidate) => holds(suspects, 0, candidate))
}
