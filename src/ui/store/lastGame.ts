import { useEffect } from 'react'
import { create } from 'zustand'

/** The id of the game that was last on screen. It may be of another project. */
export const useLastGame = create<string | undefined>(() => undefined)

export function useShowingGame(gameId: string | undefined): void {
  useEffect(() => {
    if (gameId !== undefined) useLastGame.setState(gameId, true)
  }, [gameId])
}
