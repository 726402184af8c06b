import { dropOffAlong, spikesAlong } from '#core/playtest/observation'
import type { Stop } from '#project/orderings'

export interface ResultRow extends Stop {
  /** From 1. */
  position: number
  /** How many times harder than the levels around it, if it is a spike. */
  spike?: number
  dropOff?: number
}

export function resultRows(stops: readonly Stop[]): ResultRow[] {
  const observations = stops.map(({ observation }) => observation)
  const spikes = spikesAlong(observations)
  const dropOff = dropOffAlong(observations)
  return stops.map((stop, at) => ({ ...stop, position: at + 1, spike: spikes[at], dropOff: dropOff?.[at] }))
}
