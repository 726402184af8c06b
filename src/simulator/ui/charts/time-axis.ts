import type { Turn } from '../../engine/session'
import type { SweetSpot } from '../../engine/sweet-spot'

/** The top of the time axis: well above the sweet spot, and doubled until four in five attempts lie under it. */
export function longestShown({ to }: SweetSpot, turns: readonly Pick<Turn, 'attempt'>[]): number {
  const durations = turns.map(({ attempt }) => attempt.duration).sort((a, b) => a - b)
  const usual = durations[Math.ceil((durations.length * 4) / 5) - 1] ?? 0
  let longest = Math.ceil(to * 0.35) * 5
  while (longest < usual) longest *= 2
  return longest
}

/** The sweet spot's ends and the top, less those whose labels would come within `least` seconds of another. */
export function timeTicks({ from, to }: SweetSpot, longest: number, least: number): number[] {
  return [...(to - from >= least ? [from] : []), to, ...(longest - to >= least ? [longest] : [])]
}
