import { inSweetSpot, SWEET_SPOT } from '../../engine/children'
import type { Attempt } from '../../engine/signals'

export const INK = {
  difficulty: 'var(--series-0)',
  ability: 'var(--text-soft)',
  ghost: 'var(--line-control)',
  sweet: 'var(--series-2)',
  outside: 'var(--series-1)',
  quit: 'var(--danger)',
  hint: 'light-dark(#a87900, #e9c54d)',
  grace: 'var(--tier-2)',
}

/** How an attempt's time compares with the sweet spot. */
export function paceOf(attempt: Attempt): { label: string; color: string } {
  if (attempt.quit) return { label: 'Quit', color: INK.quit }
  if (inSweetSpot(attempt)) return { label: 'In the sweet spot', color: INK.sweet }
  return { label: attempt.duration < SWEET_SPOT.from ? 'Too quick' : 'Too slow', color: INK.outside }
}
