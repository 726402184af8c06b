import { pathOf } from '#ui/routing/paths'

export function rulesPath(gameId?: string, itemId?: string): string {
  return pathOf('rules', gameId, itemId)
}
