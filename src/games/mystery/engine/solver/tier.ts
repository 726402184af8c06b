import { list } from '#core/text'
import type { MysteryModel, Profile } from '../model'
import {
  COVERAGES,
  MECHANIC_IDS,
  SETTINGS,
  SIGNAL_TERMS,
  SIGNALS,
  SLIP_LABELS,
  TIERS,
  type Setting,
  type Tier,
  type Signal,
} from '../terms'
import type { Readings } from './readings'

/** What the solver must read back from a case of this profile and signal. */
export function readingsFor(profile: Profile, signal: Signal): Readings {
  return {
    signal,
    slip: signal === 'self_contradiction' ? profile.selfContradiction : null,
    deviceGaps: COVERAGES.indexOf(profile.deviceCoverage),
    redHerrings: profile.redHerrings,
    innocentLiars: profile.innocentLiars,
    false_alibi: profile.twistRules.includes('false_alibi'),
    unreliable_witness: profile.twistRules.includes('unreliable_witness'),
    planted_evidence: profile.twistRules.includes('planted_evidence'),
    competingNarrative: profile.competingNarratives,
  }
}

/** A setting that the evidence shows otherwise than the profile asks. */
export interface Difference {
  setting: Setting
  expected: string
  found: string
}

/** The tier whose profile differs in the fewest settings, then by the least. A tie goes to the lower tier. */
export function nearestTier(found: Readings, profiles: MysteryModel['profiles']) {
  const trials = TIERS.map((tier: Tier) => {
    const asked = readingsFor(profiles[tier], found.signal)
    const differences = differencesFrom(profiles[tier], asked, found)
    const major = differences.filter(({ setting }) => setting !== 'slip').length
    const distance = MECHANIC_IDS.reduce(
      (sum, id) => sum + Math.abs(Number(asked[id]) - Number(found[id])),
      0,
    )
    return { tier, differences, major, distance }
  })
  trials.sort(
    (a, b) => a.major - b.major || a.distance - b.distance || a.differences.length - b.differences.length,
  )
  const { tier, differences } = trials[0]!
  return { tier, differences }
}

function differencesFrom({ signalDistribution }: Profile, asked: Readings, found: Readings): Difference[] {
  const differences = (['slip', ...MECHANIC_IDS] as const)
    .filter((setting) => asked[setting] !== found[setting])
    .map((setting) => ({
      setting,
      expected: showReading(asked, setting),
      found: showReading(found, setting),
    }))
  if (signalDistribution[found.signal] > 0) return differences
  const allowed = SIGNALS.filter((signal) => signalDistribution[signal] > 0)
  const expected = list(
    allowed.map((signal) => SIGNAL_TERMS[signal].label.toLowerCase()),
    'or',
  )
  return [{ setting: 'signal', expected, found: showReading(found, 'signal') }, ...differences]
}

export function showReading(readings: Readings, setting: Setting): string {
  if (setting === 'signal') return SIGNAL_TERMS[readings.signal].label.toLowerCase()
  if (setting === 'slip') return readings.slip ? SLIP_LABELS[readings.slip].toLowerCase() : 'none'
  const value = readings[setting]
  return typeof value === 'number' ? String(value) : value ? 'yes' : 'no'
}

export function describeDifference({ setting, expected, found }: Difference): string {
  return `${SETTINGS[setting].label}: ${found}, where the profile has ${expected}`
}
