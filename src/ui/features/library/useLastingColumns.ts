import { useMemo } from 'react'
import { create } from 'zustand'
import { persist } from 'zustand/middleware'
import { setQuery, useQuery } from '../../routing/router'

/** By game, the columns that were last chosen in this browser. */
const useChosen = create(
  persist<{ byGame: [string, string][] }>(() => ({ byGame: [] }), { name: 'difficulty-studio:columns' }),
)

/** The address's query, in which the last choice of columns stands in where it names none. */
export function useLastingColumns(gameId: string) {
  const inAddress = useQuery()
  const chosen = useChosen(({ byGame }) => byGame.find(([id]) => id === gameId)?.[1])
  const query = useMemo(
    () =>
      chosen && !inAddress.has('columns')
        ? new URLSearchParams([...inAddress, ['columns', chosen]])
        : inAddress,
    [inAddress, chosen],
  )
  function change(changes: Record<string, string | undefined>): void {
    if ('columns' in changes)
      useChosen.setState(({ byGame }) => ({
        byGame: [...new Map(byGame).set(gameId, changes.columns ?? '')],
      }))
    setQuery(changes)
  }
  return { query, setQuery: change }
}
