import type { Attempt } from '#adaptive/rules'
import { inSweetSpot, type SweetSpot } from '../../engine/sweet-spot'

export const INK = {
  difficulty: 'var(--series-0)',
  ability: 'var(--text-soft)',
  ghost: 'var(--line-control)',
  sweet: 'var(--series-2)',
  outside: 'var(--series-1)',
  quit: 'var(--danger)',
  hint: 'light-dark(#a87900, #e9c54d)',
  grace: 'var(--tier-3)',
}

/** How an attempt's time compares with the sweet spot. */
export function paceOf(sweetSpot: SweetSpot, attempt: Attempt): { label: string; color: string } {
  if (attempt.quit) return { label: 'Quit', color: INK.quit }
  if (inSweetSpot(sweetSpot, attempt)) return { label: 'In the sweet spot', color: INK.sweet }
  return { label: attempt.duration < sweetSpot.from ? 'Too quick' : 'Too slow', color: INK.outside }
}
