import { cellName, cellOf, clash, digitOf, houseName, sharedHouses, type Candidate, type Cell } from '../grid'
import { cellsOf } from './words'

export interface Contradiction {
  /** The path as far as the candidate that cannot be true. */
  path: Candidate[]
  cells: Cell[]
  sentence: string
}

function reasonAgainst(earlier: Candidate, later: Candidate): string {
  const [first, second] = [cellOf(earlier), cellOf(later)]
  if (earlier === later) return `${cellName(first)} was supposed not to be ${digitOf(later)}`
  if (first === second) return `${cellName(first)} cannot be both ${digitOf(earlier)} and ${digitOf(later)}`
  const house = houseName(sharedHouses(first, second)[0]!)
  return `${house} cannot have ${digitOf(later)} in both ${cellName(first)} and ${cellName(second)}`
}

/** Where a path, whose candidates are true and false by turns, first makes true what it has already ruled out. */
export function firstContradiction(path: Candidate[], startsTrue: boolean): Contradiction | undefined {
  const truths: Candidate[] = []
  for (let at = startsTrue ? 0 : 1; at < path.length; at += 2) {
    const later = path[at]!
    const earlier = !startsTrue && later === path[0] ? later : truths.find((truth) => clash(truth, later))
    if (earlier !== undefined) {
      const sentence = `That is a contradiction: ${reasonAgainst(earlier, later)}.`
      return { path: path.slice(0, at + 1), cells: cellsOf([earlier, later]), sentence }
    }
    truths.push(later)
  }
  return undefined
}
