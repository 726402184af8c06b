import { bit, firstOf, type Bits } from '#core/bits'
import type { Case, Crime } from '../case'

/** All that is true of a case before any card is read. */
export interface Frame {
  people: number[]
  windows: number
  allRooms: Bits
  crime: Crime
  /** For each set of rooms, where someone in one of them can be a window earlier or later. */
  reach: Bits[]
  /** Search nodes left. Once it is negative no answer can be trusted, and the case is undecided. */
  nodes: number
}

export type Setup = Pick<Case, 'cast' | 'rooms' | 'windows' | 'doors' | 'crime'>

export function frameOf({ cast, rooms, windows, doors, crime }: Setup, nodes = Infinity): Frame {
  const reach = [0]
  for (let room = 0; room < rooms.length; room++) {
    let near = bit(room)
    for (const [a, b] of doors) if (a === room || b === room) near |= bit(a) | bit(b)
    // The sets whose highest room is this one are the earlier sets, each with this room added.
    for (let earlier = 0; earlier < bit(room); earlier++) reach.push(reach[earlier]! | near)
  }
  const people = cast.map((_, person) => person)
  return { people, windows: windows.length, allRooms: firstOf(rooms.length), crime, reach, nodes }
}

/**
 * Drops every room that lies on no walk through the row of `windows` sets that begins at `start`, and says whether
 * a walk is left. A row is a chain, so one pass each way is exact.
 */
export function narrowWalk({ reach, windows }: Frame, rooms: Bits[], start = 0): boolean {
  const last = start + windows - 1
  for (let at = start + 1; at <= last; at++) rooms[at]! &= reach[rooms[at - 1]!]!
  if (rooms[last] === 0) return false
  for (let at = last - 1; at >= start; at--) rooms[at]! &= reach[rooms[at + 1]!]!
  return true
}
