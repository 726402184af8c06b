import { bit, has, membersOf, type Bits } from '#core/bits'
import type { Card, ItemCard, Statement } from '../case'
import { narrowWalk, type Frame } from './frame'

/** The rooms that each person may be in, at `person * windows + window`. */
type Grid = Bits[]

/** Who did it, and which innocents may be lying. */
export interface Theory {
  suspect: number
  liars: Bits
}

/** As a suspect, it supposes nothing about the crime. Items then say nothing, and are left out. */
export const NOBODY = -1
export const NO_THEORY: Theory = { suspect: NOBODY, liars: 0 }

/** As the room in which an item is kept, it means that the item cannot have been planted. */
export const NOWHERE = -1

/** One of the ways in which a card can be true. */
interface Placing {
  who: readonly number[]
  room: number
  window: number
}

type OpenCard = Statement | ItemCard

/** A grid in which every walk fits the cards that the theory trusts, or nothing if the theory is impossible. */
export function accountFor(frame: Frame, cards: readonly Card[], theory: Theory): Grid | undefined {
  const open: OpenCard[] = []
  const grid = firmGrid(frame, cards, theory, open)
  if (!grid || open.length === 0) return grid
  return settle(
    frame,
    grid,
    open.map((card) => waysOf(frame, card, theory.suspect)),
  )
}

export function fits(frame: Frame, cards: readonly Card[], theory = NO_THEORY): boolean {
  return accountFor(frame, cards, theory) !== undefined
}

/** What logs and firm statements leave possible. Cards that can be true in several ways go to `open`. */
export function firmGrid(
  frame: Frame,
  cards: readonly Card[],
  { suspect, liars }: Theory,
  open: OpenCard[] = [],
): Grid | undefined {
  const { people, windows, crime } = frame
  const grid: Grid = []
  for (let cell = 0; cell < people.length * windows; cell++) grid.push(frame.allRooms)
  if (suspect !== NOBODY) listExactly(frame, grid, [suspect], crime.room, crime.window)
  for (const card of cards) {
    if (card.kind === 'log') listExactly(frame, grid, card.who, card.room, card.window)
    else if (card.kind === 'item') {
      if (suspect !== NOBODY && suspect !== card.owner) open.push(card)
    } else if (card.by === suspect || has(liars, card.by)) continue
    else if (card.hazy) open.push(card)
    else for (const person of card.who) grid[person * windows + card.window]! &= bit(card.room)
  }
  for (const person of people) if (!narrowWalk(frame, grid, person * windows)) return undefined
  return grid
}

function listExactly(
  { people, windows }: Frame,
  grid: Grid,
  who: readonly number[],
  room: number,
  time: number,
) {
  let listed = 0
  for (const person of who) listed |= bit(person)
  for (let person = 0; person < people.length; person++) {
    grid[person * windows + time]! &= has(listed, person) ? bit(room) : ~bit(room)
  }
}

function waysOf({ windows, crime }: Frame, card: OpenCard, suspect: number): Placing[] {
  const ways: Placing[] = []
  if (card.kind === 'statement') {
    for (const window of [card.window, card.window - 1, card.window + 1]) {
      if (window >= 0 && window < windows) ways.push({ who: card.who, room: card.room, window })
    }
    return ways
  }
  const [owner, planter] = [[card.owner], [suspect]]
  for (let window = 0; window < windows; window++) ways.push({ who: owner, room: crime.room, window })
  if (card.keptIn === NOWHERE) return ways
  for (let window = 0; window < crime.window; window++) ways.push({ who: planter, room: card.keptIn, window })
  return ways
}

/** Makes each open card true in one of its ways, branching on the card that has the fewest left. */
function settle(frame: Frame, grid: Grid, open: readonly Placing[][]): Grid | undefined {
  if (--frame.nodes < 0) return undefined
  const { windows } = frame
  const unsettled: Placing[][] = []
  let tightest: Placing[] | undefined
  for (const ways of open) {
    const holds = ({ who, room, window }: Placing) =>
      who.every((person) => grid[person * windows + window] === bit(room))
    if (ways.some(holds)) continue
    const left = ways.filter(({ who, room, window }) =>
      who.every((person) => has(grid[person * windows + window]!, room)),
    )
    if (left.length === 0) return undefined
    if (!tightest || left.length < tightest.length) tightest = left
    unsettled.push(left)
  }
  if (!tightest) return grid
  for (const { who, room, window } of tightest) {
    const next = grid.slice()
    for (const person of who) {
      next[person * windows + window] = bit(room)
      narrowWalk(frame, next, person * windows)
    }
    const settled = settle(frame, next, unsettled)
    if (settled) return settled
  }
  return undefined
}

/** One walk for each person, from a grid that `accountFor` gave. */
export function walksIn(frame: Frame, grid: Grid): number[][] {
  return frame.people.map((person) => {
    const row = grid.slice(person * frame.windows, (person + 1) * frame.windows)
    return row.map((_, window) => {
      const room = membersOf(row[window]!)[0]!
      row[window] = bit(room)
      narrowWalk(frame, row)
      return room
    })
  })
}
