import type { SettingNames } from '#ui/catalogue/view'
import { SETTINGS, SIGNAL_TERMS, SLIP_LABELS, TIERS, TWISTS } from '../engine/terms'

export const SETTING_NAMES: SettingNames = {
  ...Object.fromEntries(TIERS.map((tier) => [tier, `Tier ${tier}`])),
  ...Object.fromEntries(Object.entries(SIGNAL_TERMS).map(([id, { label }]) => [id, label])),
  ...Object.fromEntries(TWISTS.map((id) => [id, SETTINGS[id].label])),
  ...SLIP_LABELS,
  profiles: 'Tier profiles',
  signalType: 'Headline signal',
  signalDistribution: 'Signal shares',
  selfContradiction: SETTINGS.slip.label,
  deviceCoverage: SETTINGS.deviceGaps.label,
  culpritItemChance: 'Culprit owns an item',
  competingNarratives: SETTINGS.competingNarrative.label,
  twistRules: 'Twists',
  draftBudget: 'Drafts for one case',
  solverNodeBudget: 'Solver nodes for one case',
}
