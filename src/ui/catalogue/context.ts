import { createContext, use } from 'react'
import type { Screen } from './screen'
import type { GameView } from './view'

/** What the games and the simulator give the page. */
export interface PageCatalogue {
  /** A dropped file goes to the first that accepts it. */
  views: readonly GameView[]
  screens: readonly Screen[]
}

export const PageCatalogueContext = createContext<PageCatalogue>({ views: [], screens: [] })

export function usePageCatalogue(): PageCatalogue {
  return use(PageCatalogueContext)
}

export function useFindView(): (gameType: string) => GameView | undefined {
  const { views } = usePageCatalogue()
  return (gameType) => views.find(({ game }) => game.id === gameType)
}

/** A game needs no view: the shared screens work without its pictures. */
export function useView(gameType: string): GameView | undefined {
  return useFindView()(gameType)
}
