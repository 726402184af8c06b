import { describe, expect, it } from 'vitest'
import { describeProblem, unwrap } from '#core/result'
import { mean } from '#core/statistics/summary'
import { balanceTier } from '#games/mystery/engine/balance'
import { balanceReport } from '#games/mystery/engine/balance-report'
import { directorOf, signalForSeed } from '#games/mystery/engine/director'
import { generateValidatedCase } from '#games/mystery/engine/generator/generate'
import { BUNDLED_MODEL as model } from '#games/mystery/engine/model'
import { solve } from '#games/mystery/engine/solver/solve'
import { SIGNALS, TIERS, TWISTS } from '#games/mystery/engine/terms'
import { bruteForce } from './brute-force'
import { generated, withProfile } from './generated'

const SEEDS = 500
const SLOW = 120_000

const row = (deviceGaps, redHerrings, innocentLiars, twists, competingNarrative) => ({
  deviceGaps,
  redHerrings,
  innocentLiars,
  false_alibi: twists >= 1,
  unreliable_witness: twists >= 2,
  planted_evidence: twists >= 3,
  competingNarrative,
})
const TABLE = {
  1: row(0, 0, 0, 0, false),
  2: row(0, 1, 0, 1, false),
  3: row(1, 2, 1, 2, false),
  4: row(2, 3, 2, 3, true),
}
const MIX = { 1: [100, 0, 0], 2: [80, 20, 0], 3: [40, 50, 10], 4: [20, 40, 40] }

const runs = new Map()
function runOf(tier) {
  const trial = (made) => ({
    ...made,
    checker: bruteForce(made.case),
    analysis: solve(made.case, model).analysis,
  })
  if (!runs.has(tier)) runs.set(tier, generated(tier, SEEDS).map(trial))
  return runs.get(tier)
}

describe.each(TIERS)(`${SEEDS} seeds of tier %i`, { timeout: SLOW }, (tier) => {
  it('have one culprit by brute force, and the solver finds that culprit and the tier', () => {
    for (const { culprit, checker, analysis } of runOf(tier)) {
      expect(checker.culprits()).toEqual([culprit])
      expect(analysis).toMatchObject({ culprit, tier, differences: [], readings: TABLE[tier] })
    }
  })

  it('never leave a culprit as the one suspect with no item', () => {
    const told = runOf(tier).filter(
      ({ case: { evidence }, culprit }) => tier > 1 && !evidence.some(({ owner }) => owner === culprit),
    )
    expect(told.length).toBe(0)
  })

  it('meet the mix of signals', () => {
    SIGNALS.forEach((signal, at) => {
      const share = 100 * mean(runOf(tier).map(({ analysis }) => Number(analysis.readings.signal === signal)))
      expect(Math.abs(share - MIX[tier][at])).toBeLessThan(1)
    })
  })

  it('read the same by brute force, and from tier 2 need the culprit’s lie', () => {
    for (const { case: mystery, culprit, checker, analysis } of runOf(tier).slice(0, 60)) {
      const { signal, slip } = analysis.readings
      expect(checker.readings(culprit)).toEqual(analysis.readings)
      if (slip) expect(slip).toBe(tier === 1 ? 'two_rooms' : 'impossible_walk')
      if (tier === 1 || signal === 'scene_presence') continue
      expect(checker.culprits(mystery.evidence.filter(({ by }) => by !== culprit)).length).toBeGreaterThan(1)
    }
  })

  it('hold only what a player sees, and favour no place in the cast', () => {
    const { case: mystery } = runOf(tier)[0]
    expect(Object.keys(mystery)).toEqual([
      'version',
      'cast',
      'rooms',
      'windows',
      'doors',
      'crime',
      'maxInnocentLiars',
      'evidence',
    ])
    expect(mystery.evidence.map(({ id }) => id)).toEqual(mystery.evidence.map((_, at) => at + 1))
    for (const person of mystery.cast.keys()) {
      expect(mean(runOf(tier).map(({ culprit }) => Number(culprit === person)))).toBeCloseTo(0.2, 0.85)
    }
    expect(new Set(runOf(tier).map((made) => String(made.case.doors))).size).toBeGreaterThan(25)
  })
})

it('takes more effort with each tier', { timeout: SLOW }, () => {
  const efforts = TIERS.map((tier) => mean(runOf(tier).map(({ analysis }) => analysis.metrics.cardsRead)))
  efforts.slice(1).forEach((effort, below) => expect(effort).toBeGreaterThan(efforts[below] + 1))
})

it('lets no shortcut win 40% of tier 4, however it is read', { timeout: SLOW }, () => {
  const trials = runOf(4).map(({ culprit, checker }) => ({ culprit, picks: checker.shortcuts() }))
  for (const shortcut of Object.keys(trials[0].picks)) {
    const tried = trials.filter(({ picks }) => picks[shortcut].length > 0)
    const wins = mean(
      tried.map(({ culprit, picks }) => Number(picks[shortcut].includes(culprit)) / picks[shortcut].length),
    )
    expect(wins, shortcut).toBeLessThan(0.4)
  }
})

describe.each(TIERS)('tier %i with one setting changed', { timeout: SLOW }, (tier) => {
  const { twistRules, competingNarratives } = model.profiles[tier]
  const changes = [
    ...['full', 'partial', 'sparse'].map((deviceCoverage, deviceGaps) => [
      { deviceCoverage },
      { deviceGaps },
    ]),
    ...[0, 1, 2, 3, 4].map((redHerrings) => [{ redHerrings }, { redHerrings }]),
    ...[0, 1, 2].map((innocentLiars) => [{ innocentLiars }, { innocentLiars }]),
    ...TWISTS.map((twist) => [
      { twistRules: TWISTS.filter((each) => twistRules.includes(each) !== (each === twist)) },
      { [twist]: !twistRules.includes(twist) },
    ]),
    [{ competingNarratives: !competingNarratives }, { competingNarrative: !competingNarratives }],
  ]
  const hasNobodyToAccuse = ([, read]) => {
    const { competingNarrative, redHerrings } = { ...TABLE[tier], ...read }
    return competingNarrative && redHerrings === 0
  }

  it.each(changes.filter((change) => !hasNobodyToAccuse(change)))('reads back %j', (change, read) => {
    for (const { case: mystery, culprit } of generated(tier, 3, withProfile(tier, change))) {
      expect(solve(mystery, model).analysis).toMatchObject({ culprit, readings: { ...TABLE[tier], ...read } })
      expect(bruteForce(mystery).readings(culprit)).toMatchObject({ ...TABLE[tier], ...read })
    }
  })

  it.each(SIGNALS)('makes the one signal that is asked for: %s', (signal) => {
    const signalConfig = directorOf(model, tier).getSignalConfig(signal)
    const { case: mystery, culprit } = unwrap(generateValidatedCase(7, { model, tier, signalConfig }))
    expect(bruteForce(mystery).readings(culprit).signal).toBe(signal)
    expect(solve(mystery, model).analysis.tier).toBe(tier)
  })
})

it('gives any run of 100 seeds the mix of signals', () => {
  const config = directorOf(model, 3).getSignalConfig()
  for (const first of [0, 977, 20_270_101, 2 ** 32 - 50, 10 ** 14]) {
    const signals = Array.from({ length: 100 }, (_, at) => signalForSeed(first + at, config))
    SIGNALS.forEach((signal, at) =>
      expect(Math.abs(signals.filter((each) => each === signal).length - MIX[3][at])).toBeLessThanOrEqual(2),
    )
  }
})

describe('a profile that cannot be generated', () => {
  const fault = (changed, tier) =>
    describeProblem(generateValidatedCase(1, { model: changed, tier }).problems[0])

  it('names the settings that rule each other out', () => {
    expect(fault(withProfile(1, { competingNarratives: true }), 1)).toMatch(
      /tier 1.*redHerrings.*competingNarratives/,
    )
  })

  it('ends within the budget, and names the setting that no draft met', () => {
    expect(fault({ ...model, draftBudget: 1 }, 4)).toMatch(
      /No case was found in 1 draft\. The setting at fault is \w/,
    )
  })
})

it('fails the balance test for each thing that is wrong', () => {
  const failed = (changed) => {
    const tiers = TIERS.map((tier) => balanceTier({ model: changed, tier, firstSeed: 1, count: 40 }))
    return balanceReport(changed, tiers)
      .checks.filter(({ passed }) => !passed)
      .map(({ id }) => id)
  }
  expect(failed(withProfile(4, { redHerrings: 0 }))).toEqual(['solvable'])
  expect(
    failed({
      ...withProfile(4, { ...model.profiles[1], name: 'Twin', shortcutLimit: 40 }),
      signalTolerance: 0,
    }),
  ).toEqual(['tier', 'signals', 'effort', 'shortcuts'])
})
