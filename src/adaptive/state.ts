import { METHOD_SHAPE } from './check-rules.js'
import { toFraction, toHundredths } from './hundredths.js'
import type { Profile } from './profile.js'
import type { Method } from './rules.js'
import { BOOLEAN, faultsIn, refuse, type Fields, type Shape } from './shape.js'

/** A child's profile as plain JSON, with `difficulty` from 0 to 1, and the latest attempts' mistakes, oldest first. */
export type SavedState = Profile & { formatVersion: 1; mistakes: number[] }

export const COUNT: Shape = ['whole', 0, 1e9]
const MICROS: Shape = ['whole', -1e19, 1e19]

const COMMON: Fields = {
  formatVersion: ['choice', 1],
  method: METHOD_SHAPE,
  difficulty: ['hundredths', 0, 1],
  attempts: COUNT,
  quits: COUNT,
  endedMicros: MICROS,
  mistakes: ['list', COUNT, 0, 100],
}

const OWN: Record<Method, Fields> = {
  signals: {
    windowSum: ['whole', -1e15, 1e15],
    windowSize: COUNT,
    streak: COUNT,
    sprint: COUNT,
    graceLeft: COUNT,
    startedMicros: MICROS,
    adjustedMicros: MICROS,
  },
  staircase: { steppedDown: BOOLEAN },
  elo: { rating: ['number', -1e9, 1e9], experience: COUNT },
}

export function saveState(profile: Profile, mistakes: readonly number[]): SavedState {
  return { formatVersion: 1, ...profile, difficulty: toFraction(profile.difficulty), mistakes: [...mistakes] }
}

export function restoreState(saved: SavedState): [profile: Profile, mistakes: number[]] {
  refuse('saved state', faultsIn(COMMON, saved))
  refuse('saved state', faultsIn({ ...OWN[saved.method], quits: ['whole', 0, saved.attempts] }, saved))
  const { formatVersion: _, mistakes, ...profile } = saved
  return [{ ...profile, difficulty: toHundredths(profile.difficulty) }, [...mistakes]]
}
