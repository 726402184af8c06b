import type { GameView } from './view'

/** Every folder here whose `view.ts` exports `view`. */
export const VIEWS: readonly GameView[] = Object.values(
  import.meta.glob<GameView>('./*/view.ts', { eager: true, import: 'view' }),
)

export function findView(gameType: string): GameView | undefined {
  return VIEWS.find((view) => view.id === gameType)
}
