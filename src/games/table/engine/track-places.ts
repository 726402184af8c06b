import type { SourceEntry } from '#core/ramp/source-order'
import type { Slot } from '#core/track'
import type { Level } from './content'
import { worldOf } from './keys'
import type { TableModel } from './model'

/** A longer sheet is a pool to pick from, rather than the order of play. Worlds show that it is a campaign. */
export const MAX_FIRST_TRACK = { plain: 500, inWorlds: 10_000 }

export function sourceEntries(
  levels: readonly Level[],
  { identity }: Pick<TableModel, 'identity'>,
): SourceEntry[] {
  return levels.map(({ id, content }) => ({ id, chapter: worldOf(content.cells, identity) }))
}

export function getsTrack(source: readonly SourceEntry[]): boolean {
  return source.length <= MAX_FIRST_TRACK[source.some(({ chapter }) => chapter) ? 'inWorlds' : 'plain']
}

/** A track that holds every level is the game's order of play, so new levels belong in it. A selection is left alone. */
export function holdsAll(slots: readonly Slot[] | undefined, held: readonly { id: string }[]): boolean {
  const placed = new Set(slots?.map(({ itemId }) => itemId))
  return held.length > 0 && held.every(({ id }) => placed.has(id))
}
