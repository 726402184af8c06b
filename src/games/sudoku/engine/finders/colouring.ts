import { lowestBit, withoutLowest } from '#core/bits'
import type { Board } from '../board'
import { CANDIDATE_COUNT, CELL_COUNT, cellOf, clash, type Candidate, type Cell } from '../grid'
import { addDistinct, elimination, leadOf, type Caps, type Finder, type Move } from '../move'
import { ANY_DIGIT, listRivals, ONE_DIGIT, rivalList, victimsOf } from './links'
import { linkKinds, mapStrongLinks, partnerOf } from './strong-links'

/** Colours are the bits 1 and 2, so that a mask can hold both. */
const BOTH_COLOURS = 3
/** Anything smaller proves only what pointing or claiming does. */
const SMALLEST_CLUSTER = 4

const colours = new Uint8Array(CANDIDATE_COUNT)
/** By candidate, the colours of the current cluster that it clashes with. */
const seen = new Uint8Array(CANDIDATE_COUNT)
/** By colour and cell, the candidates that clash with that colour. */
const struck = new Uint16Array(3 * CELL_COUNT)
const parents = new Int16Array(CANDIDATE_COUNT)
const [NO_PARENT, UNREACHED] = [-1, -2]
const rivals = rivalList()

/** All candidates joined to `start` by strong links. Every such link has exactly one true end. */
function colourCluster(start: Candidate, firstKind: number): Candidate[] {
  const cluster = [start]
  colours[start] = 1
  for (let at = 0; at < cluster.length; at++) {
    for (let rest = linkKinds(cluster[at]!, firstKind); rest; rest = withoutLowest(rest)) {
      const partner = partnerOf(cluster[at]!, rest)
      if (colours[partner]) continue
      colours[partner] = colours[cluster[at]!]! ^ BOTH_COLOURS
      cluster.push(partner)
    }
  }
  return cluster
}

/** Fills `seen` and `struck`. Returns the candidates that see both colours, and the cells that one colour empties. */
function scanCluster(board: Board, cluster: Candidate[], firstKind: number) {
  const trapped: Candidate[] = []
  const emptied: { cell: Cell; colour: number }[] = []
  seen.fill(0)
  struck.fill(0)
  for (const member of cluster) {
    const colour = colours[member]!
    for (let at = listRivals(board, member, rivals, firstKind) - 1; at >= 0; at--) {
      const rival = rivals[at]!
      if (seen[rival]! & colour) continue
      if ((seen[rival]! |= colour) === BOTH_COLOURS) trapped.push(rival)
      const cell = cellOf(rival)
      const gone = (struck[colour * CELL_COUNT + cell]! |= 1 << (rival - cell * 9))
      if (gone === board.options[cell]) emptied.push({ cell, colour })
    }
  }
  return { trapped, emptied }
}

/** The shortest walk along strong links, from a candidate that `isGoal` back to one of `starts`. */
function shortestWalk(
  starts: Candidate[],
  firstKind: number,
  isGoal: (candidate: Candidate) => boolean,
): Candidate[] {
  parents.fill(UNREACHED)
  for (const start of starts) parents[start] = NO_PARENT
  const queue = [...starts]
  for (const reached of queue) {
    if (isGoal(reached)) {
      const walk: Candidate[] = []
      for (let at = reached; at !== NO_PARENT; at = parents[at]!) walk.push(at)
      return walk
    }
    for (let rest = linkKinds(reached, firstKind); rest; rest = withoutLowest(rest)) {
      const partner = partnerOf(reached, rest)
      if (parents[partner] !== UNREACHED) continue
      parents[partner] = reached
      queue.push(partner)
    }
  }
  throw new Error('A cluster is connected, so the walk must arrive')
}

function trapMove(board: Board, cluster: Candidate[], victim: Candidate, firstKind: number): Move {
  const isEnd = (colour: number) => (member: Candidate) => colours[member] === colour && clash(member, victim)
  const path = shortestWalk(cluster.filter(isEnd(1)), firstKind, isEnd(2))
  const technique = firstKind === ONE_DIGIT ? 'SIMPLE_COLORING' : 'MULTI_COLORING'
  return elimination(technique, victimsOf(board, path), { kind: 'chain', path }, { links: path.length + 1 })
}

/** The victim's colour would strike every candidate of the cell, so it is false. */
function emptiedCellMove(board: Board, cell: Cell, victim: Candidate): Move {
  const branches = board.membersOf(cell).map((way) => {
    const strikes = (member: Candidate) => colours[member] === colours[victim] && clash(member, way)
    return [way, ...shortestWalk([victim], ANY_DIGIT, strikes)]
  })
  // Within the cell, one link joins each branch to the next.
  const links = branches.flat().length - 1
  return elimination('MULTI_COLORING', [victim], { kind: 'forcing', group: cell, branches }, { links })
}

function clusterMoves(board: Board, cluster: Candidate[], firstKind: number, caps: Caps): Move[] {
  const { trapped, emptied } = scanCluster(board, cluster, firstKind)
  const fits = (move: Move) => move.links <= caps.maxChainLength
  const traps = trapped.map((victim) => trapMove(board, cluster, victim, firstKind)).filter(fits)
  if (traps.length > 0 || firstKind === ONE_DIGIT) return traps
  return emptied.flatMap(({ cell, colour }) =>
    cluster
      .filter((member) => colours[member] === colour && cellOf(member) !== cell)
      .map((victim) => emptiedCellMove(board, cell, victim))
      .filter(fits),
  )
}

function colouringFinder(firstKind: number): Finder {
  return (board, caps) => {
    const found: Move[] = []
    mapStrongLinks(board)
    colours.fill(0)
    for (let cell = 0; cell < CELL_COUNT; cell++) {
      for (let rest = board.options[cell]!; rest; rest = withoutLowest(rest)) {
        const start = cell * 9 + lowestBit(rest)
        if (colours[start] || !linkKinds(start, firstKind)) continue
        const cluster = colourCluster(start, firstKind)
        if (cluster.length >= SMALLEST_CLUSTER) found.push(...clusterMoves(board, cluster, firstKind, caps))
      }
    }
    const moves: Move[] = []
    for (const move of found.sort((a, b) => leadOf(a) - leadOf(b) || a.links - b.links))
      addDistinct(moves, move)
    return moves
  }
}

export const findSimpleColouring = colouringFinder(ONE_DIGIT)
export const findMedusa = colouringFinder(ANY_DIGIT)
