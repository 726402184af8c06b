import type { Basis } from '#core/playtest/observation'
import { setQuery, useQuery } from '../../routing/router'

export function basisQuery(basis: Basis) {
  return { figures: basis === 'raw' ? basis : undefined }
}

/** Whether the address asks for raw figures, or for adjusted ones where they exist. */
export function useBasis(): [Basis, (basis: Basis) => void] {
  return [useQuery().get('figures') === 'raw' ? 'raw' : 'adjusted', (basis) => setQuery(basisQuery(basis))]
}
