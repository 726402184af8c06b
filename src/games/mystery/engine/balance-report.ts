import type { Model } from '#core/model'
import { modelChanges } from '#core/model-changes'
import { roundHalfUp } from '#core/scoring'
import { count, list } from '#core/text'
import type { MysteryModel } from './model'
import { SHORTCUT_IDS, SHORTCUTS, type Shortcut } from './shortcuts'
import { SIGNALS, type Signal, type Tier } from './terms'

export const BALANCE_SEEDS = 500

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

interface BalanceCheck {
  id: string
  label: string
  passed: boolean
  detail: string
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
      `Signals are within ${count(model.signalTolerance, 'point')}`,
      made
        .filter((tier) => drift(tier) > model.signalTolerance)
        .map((tier) => `${tier.name} is ${count(drift(tier), 'point')} off.`),
      `The furthest is ${count(Math.max(0, ...made.map(drift)), 'point')} from its target.`,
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

const UNSAVED = 'unsaved'

/** A report bears a version's name only if that very model was tested. Any other carries the model with it. */
export function reportForExport(report: BalanceReport, tested: MysteryModel, saved: readonly Model[]) {
  const version = saved.findLast((model) => modelChanges(model, tested).length === 0)?.modelVersion
  return version === undefined
    ? { ...report, modelVersion: UNSAVED, model: { ...tested, modelVersion: UNSAVED } }
    : { ...report, modelVersion: version }
}
