import type { RailEntry, RailGroup, Screen } from './screen'

/** Every folder here whose `screen.ts` exports `screen`. */
export const SCREENS: readonly Screen[] = Object.values(
  import.meta.glob<Screen>('./*/screen.ts', { eager: true, import: 'screen' }),
)

export const RAIL_GROUPS: readonly { id: RailGroup; title?: string }[] = [
  { id: 'start' },
  { id: 'measure', title: 'Measure' },
  { id: 'sequence', title: 'Review and sequence' },
  { id: 'test', title: 'Test on players' },
  { id: 'games', title: 'Games' },
  { id: 'end' },
]

/** The rail's entries, from top to bottom. */
export const RAIL: readonly RailEntry[] = RAIL_GROUPS.flatMap(({ id }) =>
  SCREENS.flatMap(({ rail }) => (rail?.group === id ? rail : [])).sort((a, b) => a.order - b.order),
)
