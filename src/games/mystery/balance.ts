import { describeProblem } from '../../core/result'
import { roundHalfUp } from '../../core/scoring'
import { mean } from '../../core/statistics/summary'
import { list } from '../../core/text'
import { generateValidatedCase } from './generator/generate'
import type { MysteryModel } from './model'
import { scoreFor } from './result'
import { SHORTCUT_IDS, shortcutPicks, SHORTCUTS, winChance, type Shortcut } from './shortcuts'
import { frameOf } from './solver/frame'
import { solve, type Analysis } from './solver/solve'
import { SIGNALS, type Signal, type Tier } from './terms'

export const BALANCE_SEEDS = 500

export interface BalanceRequest {
  model: MysteryModel
  tier: Tier
  firstSeed: number
  count: number
}

/** Every share is a fraction of the seeds that were asked for. */
export interface TierBalance {
  tier: Tier
  name: string
  seeds: number
  /** The solver found one culprit, and the one whom the generator meant. */
  solvable: number
  /** The solver read this tier, with no setting that differs. */
  tierMatch: number
  signals: Record<Signal, { share: number; target: number }>
  meanCardsRead: number
  meanProofCards: number
  meanScore: number
  shortcuts: Record<Shortcut, number>
  shortcutLimit: number
  /** Why the run stopped early, if it did. */
  error: string | null
}

export interface BalanceCheck {
  id: string
  label: string
  passed: boolean
  detail: string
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

/** The whole test: the tiers' figures, and whether they meet the model's targets. */
export function balanceReport(model: MysteryModel, tiers: TierBalance[]) {
  const made = tiers.filter(({ error }) => error === null)
  const check = (id: string, label: string, faults: string[], well: string): BalanceCheck => ({
    id,
    label,
    passed: faults.length === 0,
    detail: faults.length === 0 ? well : faults.join(' '),
  })
  const percent = (share: number) => `${roundHalfUp(share * 100, 1)}%`
  const drift = ({ signals }: TierBalance) =>
    roundHalfUp(100 * Math.max(...SIGNALS.map((id) => Math.abs(signals[id].share - signals[id].target))), 1)
  const checks = [
    check(
      'solvable',
      'Every case has one culprit',
      tiers
        .filter(({ solvable }) => solvable < 1)
        .map(({ name, solvable, error }) => error ?? `${name}: ${percent(solvable)}.`),
      'The solver proved each from its evidence alone.',
    ),
    check(
      'tier',
      'The solver reads the right tier',
      made
        .filter(({ tierMatch }) => tierMatch < 1)
        .map(({ name, tierMatch }) => `${name}: only ${percent(tierMatch)}, as when two profiles are alike.`),
      'Every setting was read back as the profile asks.',
    ),
    check(
      'signals',
      `Signals are within ${model.signalTolerance} points`,
      made
        .filter((tier) => drift(tier) > model.signalTolerance)
        .map((tier) => `${tier.name} is ${drift(tier)} points off.`),
      `The furthest is ${Math.max(0, ...made.map(drift))} points from its target.`,
    ),
    check(
      'effort',
      'Effort rises with each tier',
      made.flatMap((tier, at) =>
        at > 0 && tier.meanCardsRead <= made[at - 1]!.meanCardsRead
          ? [`${tier.name} takes no more reading than ${made[at - 1]!.name}.`]
          : [],
      ),
      `${list(made.map(({ meanCardsRead }) => meanCardsRead.toFixed(1)))} cards read.`,
    ),
    check(
      'shortcuts',
      'No shortcut passes its limit',
      made.flatMap(({ name, shortcuts, shortcutLimit }) =>
        SHORTCUT_IDS.filter((id) => shortcuts[id] > shortcutLimit).map(
          (id) => `${name}: “${SHORTCUTS[id].label}” wins ${percent(shortcuts[id])}.`,
        ),
      ),
      made
        .slice(-1)
        .map(
          ({ name, shortcuts }) =>
            `The best wins ${percent(Math.max(...Object.values(shortcuts)))} of ${name}.`,
        )
        .join(''),
    ),
  ]
  return { modelVersion: model.modelVersion, passed: checks.every(({ passed }) => passed), checks, tiers }
}

export type BalanceReport = ReturnType<typeof balanceReport>
