import { boolean, choice, list, method, number, object } from './checks.js'
import type { Profile } from './profile.js'

/** A child's profile as plain JSON, with `difficulty` from 0 to 1, and the latest attempts' mistakes, oldest first. */
export type SavedState = Profile & { formatVersion: 1; mistakes: number[] }

export const count = number(0, 1e9, 1)
const whole = number(-1e19, 1e19, 1)

const COMMON = object({
  formatVersion: choice(1),
  method,
  difficulty: number(0, 1, 100),
  attempts: count,
  endedMicros: whole,
  mistakes: list(count, 0, 100),
})

const OWN = {
  signals: object({
    completions: count,
    windowSum: whole,
    windowSize: count,
    streak: count,
    sprint: count,
    graceLeft: count,
    startedMicros: whole,
    adjustedMicros: whole,
  }),
  staircase: object({ steppedDown: boolean }),
  elo: object({ rating: number(-1e9, 1e9), experience: count }),
}

export function checkState(saved: unknown): asserts saved is SavedState {
  COMMON(saved, 'saved')
  OWN[(saved as SavedState).method](saved, 'saved')
}
