import * as z from 'zod'
import type { RuleSet } from '#adaptive/rules'
import { SWEET_SPOT } from './children'
import type { Measure } from './measures'
import { STANDARD } from './presets'
import { settingsOf, type Setting } from './settings'
import { MAX_SWEET_SECONDS, sweetSpotSchema, type SweetSpot } from './sweet-spot'

export const AIMS = ['sweetSpot', 'quits', 'swings', 'mismatch'] as const satisfies Measure[]
export type Aim = (typeof AIMS)[number]

/** These change no decision about a simulated child. */
const INERT = /^(hints\.|time\.monitorOver|pause\.seconds|quit\.frustratedOver|\w+\.breakHours)/

export function tunableSettings(rules: RuleSet): Setting[] {
  return settingsOf(rules).filter(({ path }) => !INERT.test(path))
}

export const goalSchema = z.looseObject({
  aim: z.enum(AIMS),
  sweetSpot: sweetSpotSchema,
  /** Paths of the settings that must keep their value. */
  locked: z.array(z.string()).max(100),
  /** The least that a quit must take off: off its score under signals, and otherwise off the difficulty. */
  minQuitPenalty: z.number().min(0).max(1),
  quitsMayRise: z.boolean(),
  /** The largest share of any one cohort that may be stuck at the floor; 1 for no cap. */
  maxAtFloor: z.number().min(0).max(1),
})

/** What the tuner aims for, and what it must respect. */
export type Goal = z.infer<typeof goalSchema>

export const DEFAULT_GOAL: Goal = {
  aim: 'sweetSpot',
  sweetSpot: SWEET_SPOT,
  locked: tunableSettings(STANDARD)
    .map(({ path }) => path)
    .filter((path) => /^(bounds|rateLimit)\./.test(path)),
  minQuitPenalty: 0.05,
  quitsMayRise: false,
  maxAtFloor: 1,
}

/** A bound that passes the other takes it along, so that the two can be typed in either order. */
export function withSweetBound({ from, to }: SweetSpot, bound: 'from' | 'to', seconds: number): SweetSpot {
  const width = Math.ceil(to - from)
  return bound === 'from'
    ? { from: seconds, to: seconds < to ? to : Math.min(MAX_SWEET_SECONDS, Math.ceil(seconds) + width) }
    : { from: seconds > from ? from : Math.max(0, Math.floor(seconds) - width), to: seconds }
}

/** Whether the name is the setting's path, or a part of the rules that holds it, as `time` holds `time.slowOver`. */
export function namesSetting(name: string, path: string): boolean {
  return `${path}.`.startsWith(`${name}.`)
}

/** The default locks with some added and some freed. The more exact name decides, and at a tie the lock. */
export function lockedPaths(rules: RuleSet, lock: readonly string[], unlock: readonly string[]): string[] {
  const exactness = (names: readonly string[], path: string) =>
    Math.max(0, ...names.filter((name) => namesSetting(name, path)).map(({ length }) => length))
  return tunableSettings(rules)
    .map(({ path }) => path)
    .filter((path) => {
      const [locked, freed] = [exactness(lock, path), exactness(unlock, path)]
      return locked + freed === 0 ? DEFAULT_GOAL.locked.includes(path) : locked >= freed
    })
}

/** In each cohort. */
export const DEFAULT_SEARCH_CHILDREN = 200
export const MAX_SEARCH_CHILDREN = 2000
