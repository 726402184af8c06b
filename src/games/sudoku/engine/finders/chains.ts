// Both techniques assume that the victim is true and spread that along links, breadth first. Read backwards,
// each path is a proof that something else makes the victim false.
import { lowestBit, withoutLowest } from '#core/bits'
import { sizeOf } from '../bits'
import { NO_GROUP, type Board } from '../board'
import { CANDIDATE_COUNT, GROUPS_OF, MEMBERS, type Candidate, type Group } from '../grid'
import { addDistinct, elimination, type Caps, type Finder, type Move } from '../move'
import { ANY_DIGIT, listRivals, rivalList, victimsOf } from './links'
import { deniedEveryWay, selfDenying } from './reach'
import { linkKinds, mapStrongLinks, partnerOf } from './strong-links'

/** By candidate, the links from the victim to its being false; 0 if it is not reached. */
const linksToFalse = new Uint16Array(CANDIDATE_COUNT)
const isTrue = new Uint8Array(CANDIDATE_COUNT)
const madeFalseBy = new Uint16Array(CANDIDATE_COUNT)
const madeTrueBy = new Uint16Array(CANDIDATE_COUNT)
const rivals = rivalList()

/** Calls `onFalse` for each candidate that the victim makes false, nearest first. It returns how far to go on. */
function spread(
  board: Board,
  victim: Candidate,
  reach: number,
  onFalse: (denied: Candidate) => number,
): void {
  linksToFalse.fill(0)
  isTrue.fill(0)
  isTrue[victim] = 1
  const queue = [victim]
  for (const source of queue) {
    const links = source === victim ? 1 : linksToFalse[madeTrueBy[source]!]! + 2
    const count = listRivals(board, source, rivals)
    for (let at = 0; at < count; at++) {
      if (links > reach) return
      const denied = rivals[at]!
      if (linksToFalse[denied]) continue
      linksToFalse[denied] = links
      madeFalseBy[denied] = source
      reach = onFalse(denied)
      for (let rest = linkKinds(denied, ANY_DIGIT); rest; rest = withoutLowest(rest)) {
        const partner = partnerOf(denied, rest)
        if (isTrue[partner]) continue
        isTrue[partner] = 1
        madeTrueBy[partner] = denied
        queue.push(partner)
      }
    }
  }
}

/** From a candidate that the victim makes false, back to the victim. */
function pathBack(denied: Candidate, victim: Candidate): Candidate[] {
  const path = [denied, madeFalseBy[denied]!]
  while (path.at(-1) !== victim) {
    const earlier = madeTrueBy[path.at(-1)!]!
    path.push(earlier, madeFalseBy[earlier]!)
  }
  return path
}

/** The links to all candidates of a group together; infinite unless the victim makes each one false. */
function linksToEmpty(board: Board, group: Group): number {
  let links = 0
  for (let rest = board.options[group]!; rest; rest = withoutLowest(rest)) {
    const toWay = linksToFalse[MEMBERS[group * 9 + lowestBit(rest)]!]!
    if (toWay === 0) return Infinity
    links += toWay
  }
  return links
}

/**
 * The paths to the victim from each candidate of the group that it empties in the fewest links.
 * `reachFor` says how long one path can be in a proof of so many links.
 */
function shortestSplit(
  board: Board,
  victim: Candidate,
  maxWays: number,
  maxLinks: number,
  reachFor: (links: number) => number,
) {
  let group = NO_GROUP
  let links = maxLinks + 1
  spread(board, victim, reachFor(maxLinks), (denied) => {
    for (let at = denied * 4; at < denied * 4 + 4; at++) {
      const ways = sizeOf(board.options[GROUPS_OF[at]!]!)
      const total = ways >= 2 && ways <= maxWays ? linksToEmpty(board, GROUPS_OF[at]!) : Infinity
      if (total >= links) continue
      links = total
      group = GROUPS_OF[at]!
    }
    return reachFor(links - 1)
  })
  if (group === NO_GROUP) return undefined
  return { group, links, branches: board.membersOf(group).map((way) => pathBack(way, victim)) }
}

/** A loop can be cut at the strong link nearest its middle, so neither half need be much over half of it. */
const halfOfLoop = (links: number) => links / 2 + 1

function shortestAic(board: Board, victim: Candidate, { maxChainLength }: Caps): Move | undefined {
  const split = shortestSplit(board, victim, 2, maxChainLength - 1, halfOfLoop)
  if (!split) return undefined
  const [left, right] = split.branches.map((branch) => branch.slice(0, -1))
  const path = [...left!.reverse(), ...right!]
  const eliminated = [victim, ...victimsOf(board, path).filter((other) => other !== victim)]
  return elimination('AIC', eliminated, { kind: 'chain', path }, { links: path.length + 1 })
}

/** A chain that meets itself holds a shorter one that does not, for another victim. That one teaches better. */
function isKnotted({ proof, eliminated }: Move): boolean {
  if (proof.kind !== 'chain') return false
  return new Set([...proof.path, ...eliminated]).size < proof.path.length + eliminated.length
}

function shortestForcingChain(board: Board, victim: Candidate, caps: Caps): Move | undefined {
  // The branches hold one candidate for each link, and the victim.
  const maxLinks = Math.min(caps.maxChainLength, caps.maxBranchNodes - 1)
  const split = shortestSplit(board, victim, caps.maxBranchDepth + 1, maxLinks, (links) => links - 1)
  if (!split) return undefined
  const { group, links, branches } = split
  const size = { links, depth: branches.length - 1, nodes: links + 1 }
  return elimination('FORCING_CHAIN', [victim], { kind: 'forcing', group, branches }, size)
}

function chainFinder(
  suspectsOf: (board: Board, caps: Caps) => Candidate[],
  prove: typeof shortestAic,
): Finder {
  return (board, caps, wanted) => {
    const moves: Move[] = []
    const knotted: Move[] = []
    mapStrongLinks(board)
    for (const victim of suspectsOf(board, caps)) {
      const move = prove(board, victim, caps)
      if (move) addDistinct(isKnotted(move) ? knotted : moves, move)
      if (moves.length >= wanted) return moves
    }
    for (const move of knotted) addDistinct(moves, move)
    return moves
  }
}

export const findAics = chainFinder(selfDenying, shortestAic)
export const findForcingChains = chainFinder(
  (board, caps) => deniedEveryWay(board, caps.maxBranchDepth + 1),
  shortestForcingChain,
)
