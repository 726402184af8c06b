import { sameJson } from '#core/json'
import { CUSTOM_COHORT } from './population'
import { DEFAULT_SETUP, type Setup } from './setup'
import type { ChildFile } from './traits'

type Child = Pick<Setup, 'traits' | 'cohort' | 'seed' | 'child'>

/** Older files name no luck. They get the one that they had when chosen in a fresh simulator. */
const UNNAMED_LUCK = { cohort: CUSTOM_COHORT, seed: DEFAULT_SETUP.seed, child: DEFAULT_SETUP.child }

export function makeChildFile({ traits, cohort, seed, child }: Child): ChildFile {
  return { ...traits, luck: { cohort, seed, child } }
}

/** The part of a setup that gives this child's run again, whatever was on show before. */
export function parseChildFile({ luck, ...traits }: ChildFile): Child {
  return { traits, ...(luck ?? UNNAMED_LUCK) }
}

export function isSameChild(a: ChildFile, b: ChildFile): boolean {
  return sameJson(parseChildFile(a), parseChildFile(b))
}
