import type { Random } from '#core/random'
import type { Mechanic } from '../terms'

const EPITHETS: Record<Mechanic, string[]> = {
  push: ['Crowded', 'Barred', 'Heavy', 'Stacked', 'Cluttered', 'Loaded'],
  pull: ['Wedged', 'Jammed', 'Backward', 'Stubborn', 'Corked', 'Narrow'],
  rift: ['Borrowed', 'Echoing', 'Rewound', 'Fleeting', 'Second', 'Late'],
  tunnel: ['Sealed', 'Folded', 'Hollow', 'Distant', 'Hidden', 'Severed'],
  watchers: ['Watched', 'Sleepless', 'Lamplit', 'Wary', 'Hushed', 'Guarded'],
  patrols: ['Restless', 'Circling', 'Clockwork', 'Pacing', 'Midnight', 'Busy'],
}

const PLACES =
  'Annex Archive Arcade Atrium Cellar Chapel Cloister Court Depot Foundry Foyer Gallery Gatehouse Granary Landing Library Mill Orangery Pantry Quarry Stables Terrace Vault Vestry Wharf Workshop'

/** A name that hints at what the level is about, and is not taken while others are left. */
export function nameFor(mechanics: readonly Mechanic[], taken: readonly string[], random: Random): string {
  const epithets = mechanics.flatMap((mechanic) => EPITHETS[mechanic])
  const names = (epithets.length > 0 ? epithets : ['Quiet']).flatMap((epithet) =>
    PLACES.split(' ').map((place) => `${epithet} ${place}`),
  )
  const free = names.filter((name) => !taken.includes(name))
  return random.pick(free.length > 0 ? free : names)
}
