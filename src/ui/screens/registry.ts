import type { Screen } from './screen'

/** Every folder here whose `screen.ts` exports `screen`. */
export const SCREENS: readonly Screen[] = Object.values(
  import.meta.glob<Screen>('./*/screen.ts', { eager: true, import: 'screen' }),
)
