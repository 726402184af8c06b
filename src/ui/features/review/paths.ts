import { pathOf, withQuery } from '../../routing/paths'

export const PACKET_PATH = '/review/open'

export function requestPath(item: { game: string; id: string }): string {
  return pathOf('review', item.game, item.id)
}

export function packetPath(code: string): string {
  return withQuery(PACKET_PATH, { d: code })
}
