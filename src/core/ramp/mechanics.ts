import type { Term } from '../term'
import type { Ramp } from './ramp'

interface Introduction {
  slot: number
  /** More than one asks the player to learn several things at once. */
  mechanics: Term[]
}

/** The slots whose solutions are the first to use a mechanic. */
export function introductionsOf({ standings, rubric }: Ramp): Introduction[] {
  let unseen = rubric.mechanics
  const introductions: Introduction[] = []
  standings.forEach((standing, slot) => {
    const mechanics = unseen.filter(({ id }) => standing?.rating?.mechanics.includes(id))
    if (mechanics.length === 0) return
    introductions.push({ slot, mechanics })
    unseen = unseen.filter((mechanic) => !mechanics.includes(mechanic))
  })
  return introductions
}
