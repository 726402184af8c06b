import { lazy, useState, type ComponentType } from 'react'
import type { Screen } from './screen'

/** A lazy screen that can be fetched ahead. React holds a plain `lazy` one back for 300 ms, however soon its code arrives. */
export function preloadable(
  load: () => Promise<{ default: ComponentType }>,
): Pick<Screen, 'Component' | 'preload'> {
  let latest: ComponentType = lazy(load)
  return {
    Component() {
      const [Shown] = useState(() => latest)
      return <Shown />
    },
    preload: async () => void (latest = (await load()).default),
  }
}

const firstSegment = (address: string) => address.split(/[/?]/)[1]

/** Fetches the screen of an address. A failure is left for the screen to report. */
export async function preloadScreenAt(address: string, screens: readonly Screen[]): Promise<void> {
  const screen = screens.find(({ routes }) =>
    routes.some((route) => firstSegment(route) === firstSegment(address)),
  )
  await screen?.preload?.().catch(() => {})
}
