import { pathOf, withQuery } from '../../routing/paths'

/** The requests that came from other machines. A link to this address brings more, or decisions. */
export const RECEIVED_PATH = '/review/open'
export const DECISIONS_PATH = '/review/decisions'

export function requestPath(item: { game: string; id: string }): string {
  return pathOf('review', item.game, item.id)
}

export function packetPath(code: string): string {
  return withQuery(RECEIVED_PATH, { d: code })
}
