import { createContext, use } from 'react'
import { SWEET_SPOT } from '../engine/children'
import type { SweetSpot } from '../engine/sweet-spot'

export const SweetSpotContext = createContext(SWEET_SPOT)

/** The goal's sweet spot, for the charts and figures that draw it. */
export function useSweetSpot(): SweetSpot {
  return use(SweetSpotContext)
}
