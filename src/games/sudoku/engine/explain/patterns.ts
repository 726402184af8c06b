import { capitalise } from '#core/text'
import type { Board } from '../board'
import {
  cellName,
  cellOf,
  CELLS_OF,
  digitBit,
  digitOf,
  digitOfGroup,
  houseName,
  houseOfGroup,
  isCellGroup,
  PEERS,
  type Cell,
  type Group,
  type House,
} from '../grid'
import type { Move, Proof, RectangleEscape } from '../move'
import { marked, type Explanation } from './diagram'
import { cannotBe, cellList, cellsOf, digitList, digitsOf, houseList, is } from './words'

export type Explainer<Kind extends Proof['kind']> = (
  proof: Extract<Proof, { kind: Kind }>,
  move: Move,
  board: Board,
) => Explanation

/** The placed digits that shut the other empty cells of a house: what a player cross-hatches from. */
function blockersOf(board: Board, house: House, digit: number): Cell[] {
  const blockers = new Set<Cell>()
  for (const cell of CELLS_OF[house]!.filter((each) => !board.digits[each])) {
    const seen = PEERS[cell]!.filter((peer) => board.digits[peer] === digit)
    if (seen.length > 0 && !seen.some((peer) => blockers.has(peer))) blockers.add(seen[0]!)
  }
  return [...blockers]
}

export const explainSingle: Explainer<'single'> = ({ group }, { technique, placed }, board) => {
  const [cell, digit] = [cellOf(placed[0]!), digitOf(placed[0]!)]
  const marks = marked('placed', placed)
  if (isCellGroup(group)) {
    return { sentence: `Only ${digit} is left for ${cellName(cell)}.`, diagram: { cells: [cell], marks } }
  }
  const house = houseOfGroup(group)
  if (technique === 'FULL_HOUSE') {
    const sentence = `The last empty cell of ${houseName(house)} is ${cellName(cell)}, so it takes ${digit}.`
    return { sentence, diagram: { houses: [house], cells: [cell], marks } }
  }
  return {
    sentence: `In ${houseName(house)}, only ${cellName(cell)} can hold ${digit}.`,
    diagram: { houses: [house], cells: [cell, ...blockersOf(board, house, digit)], marks },
  }
}

const housesOf = (groups: Group[]) => [
  ...new Set(groups.filter((group) => !isCellGroup(group)).map(houseOfGroup)),
]

export const explainLocked: Explainer<'locked'> = ({ base, cover }, { eliminated }, board) => {
  const members = base.flatMap((group) => board.membersOf(group))
  const cells = cellsOf(members)
  const digits = digitList(digitsOf(members))
  const [houses, coverHouses] = [housesOf(base), housesOf(cover)]
  let fact = `In ${houseList(houses.length > 0 ? houses : coverHouses)}, `
  if (houses.length === 0) fact += `${cellList(cells)} hold only ${digits} between them`
  else if (coverHouses.length === 0) fact += `the digits ${digits} fit only in ${cellList(cells)}`
  else if (base.length === 1)
    fact += `the digit ${digits} fits only in ${cellList(cells)}, within ${houseList(coverHouses)}`
  else
    fact += `the digit ${digits} fits only in ${houseList(coverHouses)}, which uses up the ${digits}s of those lines`
  return {
    sentence: `${fact}. So ${cannotBe(eliminated)}.`,
    diagram: {
      ...(houses.length > 0 ? { houses, coverHouses } : { houses: coverHouses }),
      cells,
      marks: [...marked('pattern', members), ...marked('eliminated', eliminated)],
    },
  }
}

export const explainWing: Explainer<'wing'> = ({ pivot, pincers, digit }, { eliminated }, board) => {
  const shared = digitBit(digit)
  const arms = pincers.map((pincer) => {
    const [trigger, tip] = [board.membersOf(pincer, ~shared)[0]!, board.membersOf(pincer, shared)[0]!]
    return { trigger, tip, root: board.membersOf(pivot, digitBit(digitOf(trigger)))[0]! }
  })
  const own = board.membersOf(pivot, shared)
  const cases = arms.map(({ root, tip }) => `if ${is(root)}, ${is(tip)}`)
  if (own.length > 0) cases.push(`otherwise ${is(own[0]!)} itself`)
  return {
    sentence: `${capitalise(cases.join('; '))}. ${own.length > 0 ? 'In every case' : 'Either way'}, ${cannotBe(eliminated)}.`,
    diagram: {
      cells: [pivot, ...pincers],
      marks: [
        ...marked(
          'pattern',
          arms.flatMap(({ root, trigger }) => [root, trigger]),
        ),
        ...marked('key', [...own, ...arms.map(({ tip }) => tip)]),
        ...marked('eliminated', eliminated),
      ],
      links: arms.flatMap(({ root, trigger, tip }) => [
        { from: root, to: trigger, strong: false },
        { from: trigger, to: tip, strong: true },
      ]),
    },
  }
}

function escapeSentence(escape: RectangleEscape, roof: Cell[], extraDigits: number[]): string {
  const either = cellList(roof, 'or')
  switch (escape.type) {
    case 1:
      return `Only ${either} can hold anything else`
    case 2:
    case 5:
      return `To prevent that, ${either} must be ${escape.digit}`
    case 3: {
      const subset = `with ${cellList(escape.partners)} uses up ${digitList(escape.digits)} in ${houseName(escape.house)}`
      return `To prevent that, ${either} takes ${digitList(extraDigits, 'or')}, which ${subset}`
    }
    default: {
      const locked = `In ${houseList(housesOf(escape.locked))}, the digit ${digitOfGroup(escape.locked[0]!)} fits only in these corners`
      return `${locked}, and ${either} must hold a digit outside the pair`
    }
  }
}

export const explainRectangle: Explainer<'rectangle'> = (proof, { eliminated }, board) => {
  const { corners, pair } = proof
  const mask = digitBit(pair[0]!) | digitBit(pair[1]!)
  const extras = corners.flatMap((cell) => board.membersOf(cell, ~mask))
  const partners = proof.type === 3 ? proof.partners : []
  const danger = `If ${cellList(corners)} held only ${digitList(pair)}, the two could be swapped for a second solution`
  const escape = escapeSentence(proof, cellsOf(extras), digitsOf(extras))
  return {
    sentence: `${danger}. ${escape}. So ${cannotBe(eliminated)} (type ${proof.type}).`,
    diagram: {
      houses: proof.type === 3 ? [proof.house] : 'locked' in proof ? housesOf(proof.locked) : [],
      cells: [...corners, ...partners],
      marks: [
        ...marked(
          'pattern',
          [...corners, ...partners].flatMap((cell) => board.membersOf(cell)),
        ),
        ...marked('key', extras),
        ...marked('eliminated', eliminated),
      ],
    },
  }
}

export const explainBug: Explainer<'bug'> = ({ extra }, { eliminated }) => ({
  sentence:
    `If ${cellName(cellOf(extra))} were not ${digitOf(extra)}, every cell would have two candidates and every digit ` +
    `two places in each house, which never has exactly one solution. So ${cannotBe(eliminated)}.`,
  diagram: {
    cells: [cellOf(extra)],
    marks: [...marked('key', [extra]), ...marked('eliminated', eliminated)],
  },
})
