import { describeProblem } from '#core/result'
import { roundHalfUp } from '#core/scoring'
import { mean } from '#core/statistics/summary'
import type { TierBalance } from './balance-report'
import { generateValidatedCase } from './generator/generate'
import type { MysteryModel } from './model'
import { scoreFor } from './result'
import { SHORTCUT_IDS, shortcutPicks, winChance } from './shortcuts'
import { frameOf } from './solver/frame'
import { solve, type Analysis } from './solver/solve'
import { SIGNALS, type Tier } from './terms'

interface BalanceRequest {
  model: MysteryModel
  tier: Tier
  firstSeed: number
  count: number
}

/** Generates a run of seeds, and hands each case to the solver with nothing but its evidence. */
export function balanceTier(
  request: BalanceRequest,
  progress?: (done: number, total: number) => void,
): TierBalance {
  const { model, tier, firstSeed, count } = request
  const profile = model.profiles[tier]
  const trials: { analysis: Analysis; wins: number[] }[] = []
  let error: string | null = null
  for (let done = 0; done < count && error === null; done++) {
    const made = generateValidatedCase(firstSeed + done, { model, tier })
    if (made.ok) {
      const { case: mystery, culprit } = made.value
      const analysis = solve(mystery, model)?.analysis
      const frame = frameOf(mystery)
      const picks = shortcutPicks(frame, mystery.evidence)
      const wins = SHORTCUT_IDS.map((id) => winChance(frame, picks[id], culprit))
      if (analysis?.culprit === culprit) trials.push({ analysis, wins })
    } else error = made.problems.map(describeProblem).join(' ')
    progress?.(done + 1, count)
  }
  const share = (test: (analysis: Analysis) => boolean) =>
    roundHalfUp(trials.filter(({ analysis }) => test(analysis)).length / count, 4)
  const average = (value: (trial: (typeof trials)[number]) => number, decimals = 2) =>
    trials.length > 0 ? roundHalfUp(mean(trials.map(value)), decimals) : 0
  return {
    tier,
    name: profile.name,
    seeds: count,
    solvable: share(() => true),
    tierMatch: share((analysis) => analysis.tier === tier && analysis.differences.length === 0),
    signals: recordOf(SIGNALS, (signal) => ({
      share: share(({ readings }) => readings.signal === signal),
      target: profile.signalDistribution[signal] / 100,
    })),
    meanCardsRead: average(({ analysis }) => analysis.metrics.cardsRead),
    meanProofCards: average(({ analysis }) => analysis.metrics.proofCards),
    meanScore: average(({ analysis }) => scoreFor(analysis, model).score),
    shortcuts: recordOf(SHORTCUT_IDS, (_, at) => average(({ wins }) => wins[at]!, 4)),
    shortcutLimit: profile.shortcutLimit / 100,
    error,
  }
}

function recordOf<Key extends string, Value>(keys: readonly Key[], value: (key: Key, at: number) => Value) {
  return Object.fromEntries(keys.map((key, at) => [key, value(key, at)])) as Record<Key, Value>
}
