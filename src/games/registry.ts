import type { Game } from '../core/game'

const modules = import.meta.glob<Game>('./*/game.ts', { eager: true, import: 'game' })

/** Every folder here whose `game.ts` exports `game`. */
export const GAMES: readonly Game[] = Object.values(modules).sort((a, b) => a.order - b.order)

export function findGame(id: string): Game | undefined {
  return GAMES.find((game) => game.id === id)
}
