import { useEffect, useState, type ComponentType } from 'react'
import { Loading } from '../kit/Progress'
import { firstSegment } from '../routing/paths'
import type { Screen } from './screen'

/** A screen whose code is fetched ahead or on the first visit. React holds a `lazy` one back for 300 ms, however soon it arrives. */
export function preloadable(
  load: () => Promise<{ default: ComponentType }>,
): Pick<Screen, 'Component' | 'preload'> {
  let loaded: ComponentType | undefined
  const preload = async () => void (loaded = (await load()).default)
  return {
    preload,
    Component() {
      const [Shown, setShown] = useState(() => loaded)
      useEffect(() => {
        // Thrown while rendering, a failure reaches the boundary around the screen.
        const fail = (error: unknown) =>
          setShown(() => {
            throw error
          })
        if (!Shown) preload().then(() => setShown(() => loaded), fail)
      }, [Shown])
      return Shown ? <Shown /> : <Loading />
    },
  }
}

/** Fetches the screen of an address. A failure is left for the screen to report. */
export async function preloadScreenAt(address: string, screens: readonly Screen[]): Promise<void> {
  const screen = screens.find(({ routes }) =>
    routes.some((route) => firstSegment(route) === firstSegment(address)),
  )
  await screen?.preload?.().catch(() => {})
}
