import type { Rubric } from '../rating'

/** The rank of a slot that has no tier: it is empty, or its item is unknown or unsolved. The ramp passes over it. */
export const NO_TIER = -1
/** The rank of a slot whose item waits to be measured. It could be any tier, so nothing is held against it. */
export const UNMEASURED = -2

const SPIKE_RISE = 2
const RESET_DEPTH = 2

const BREACHES = ['ramp/drop-too-deep', 'ramp/consecutive-cooldown', 'ramp/expert-before-hard'] as const
type FaultCode = (typeof BREACHES)[number] | 'ramp/spike' | 'ramp/reset'

/** The ramp policy as it applies to one track, in ranks on the ladder. */
export interface RampRules {
  top: number
  maxDrop: number
  allowConsecutive: boolean
  hardFirst: boolean
}

/** All that the rules remember of the slots so far. */
export interface Pace {
  last: number
  peak: number
  /** The last slot was a cooldown. */
  cooling: boolean
  /** The cooldowns that lead to the last slot began below the peak, so earlier ones had sunk the track. */
  sinking: boolean
  hardSeen: boolean
  /** The next slot opens a chapter that starts afresh, so it may be as easy as it likes. */
  afresh: boolean
}

export interface Fault {
  code: FaultCode
  slot: number
  /** The nearest earlier slot that has a tier, or -1. */
  previous: number
  peak: number
}

export const OPENING: Pace = {
  last: NO_TIER,
  peak: NO_TIER,
  cooling: false,
  sinking: false,
  hardSeen: false,
  afresh: false,
}

/** The pace at the start of a chapter, where the policy resets at each. */
export function resetPace({ last, hardSeen }: Pace): Pace {
  return { ...OPENING, last, hardSeen, afresh: true }
}

export function rulesOf({ model, ladder }: Rubric, isMain: boolean): RampRules {
  const policy = model.rampPolicy
  return {
    top: ladder.length - 1,
    maxDrop: isMain && !policy.allowCooldownInMain ? 0 : policy.cooldownMaxTierDrop,
    allowConsecutive: policy.allowConsecutiveCooldown,
    hardFirst: policy.requireHardBeforeExpert && ladder.length > 1,
  }
}

export function isBreach(code: string): boolean {
  return BREACHES.some((breach) => breach === code)
}

/** Equal for the same fault in the same place. */
export function nameOf({ code, slot }: { code: string; slot: number }): string {
  return `${code} ${slot}`
}

/** The one statement of the ramp's rules: the validator, the fixes and Arrange all step through it. */
export function advance(pace: Pace, rank: number, rules: RampRules, report: (code: FaultCode) => void): Pace {
  if (rank === NO_TIER) return pace
  if (rank === UNMEASURED) return { ...OPENING, peak: pace.peak, hardSeen: true }
  const drop = pace.last === NO_TIER || (pace.afresh && rank < pace.last) ? 0 : pace.last - rank
  const cooling = drop > 0
  const sinking = cooling && (pace.cooling ? pace.sinking : pace.last < pace.peak)
  if (drop > rules.maxDrop) report('ramp/drop-too-deep')
  if (cooling && pace.cooling && !rules.allowConsecutive) report('ramp/consecutive-cooldown')
  if (rules.hardFirst && rank === rules.top && !pace.hardSeen) report('ramp/expert-before-hard')
  if (-drop >= SPIKE_RISE) report('ramp/spike')
  if (sinking && pace.peak - rank >= RESET_DEPTH) report('ramp/reset')
  const hardSeen = pace.hardSeen || rank === rules.top - 1
  return { last: rank, peak: Math.max(pace.peak, rank), cooling, sinking, hardSeen, afresh: false }
}

/** All that the rules read of a track. */
export interface Course {
  ranks: readonly number[]
  rules: RampRules
  /** The positions at which the pace is reset. */
  resets?: ReadonlySet<number>
}

export function faultsOf({ ranks, rules, resets }: Course): Fault[] {
  const faults: Fault[] = []
  let pace = OPENING
  let previous = -1
  let slot = 0
  const report = (code: FaultCode) => faults.push({ code, slot, previous, peak: pace.peak })
  for (; slot < ranks.length; slot++) {
    if (resets?.has(slot)) pace = resetPace(pace)
    pace = advance(pace, ranks[slot]!, rules, report)
    if (ranks[slot] !== NO_TIER) previous = slot
  }
  return faults
}

/** The positions of the slots that drop too far or too soon, or that sink the track. */
export function forbiddenDrops(course: Course): Set<number> {
  const isDrop = ({ code }: Fault) => code !== 'ramp/spike' && code !== 'ramp/expert-before-hard'
  return new Set(
    faultsOf(course)
      .filter(isDrop)
      .map(({ slot }) => slot),
  )
}

/** For each slot, whether it is below the one before it. */
export function cooldownsOf({ ranks, rules, resets }: Course): boolean[] {
  let pace = OPENING
  return ranks.map((rank, slot) => {
    pace = advance(resets?.has(slot) ? resetPace(pace) : pace, rank, rules, () => {})
    return rank >= 0 && pace.cooling
  })
}
