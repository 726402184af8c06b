import { methodOf, type RuleSet } from '#adaptive/rules'
import { settingsOf, settingValue, type Setting } from './settings'
import type { Setup } from './setup'

export const MAX_WHAT_IF_SLIDERS = 6

/** The one slider that changes the child, not the rules. */
export const ABILITY: Setting = {
  path: 'ability',
  group: 'The child',
  label: 'The child’s ability',
  unit: 'difficulty',
  min: 0,
  max: 1,
  step: 0.01,
}

function usualPaths(rules: RuleSet): string[] {
  if (rules.method === 'staircase') return ['staircase.up', 'staircase.down', 'staircase.withinSeconds']
  if (rules.method === 'elo') return ['elo.successRate', 'elo.gain', 'elo.deadline']
  // As written, a quit moves nothing, so its slider would seem broken.
  return ['streak.score', 'mistakes.manyScore', rules.quit.immediate ? 'quit.score' : 'mistakes.fewScore']
}

/** The sliders that a screen can answer. Only one that shows the setup's child follows its ability and controller. */
export function offeredSliders({ rules, method }: Setup, oneChild: boolean): readonly Setting[] {
  const settings = settingsOf(rules)
  if (!oneChild) return settings
  return [ABILITY, ...settings.filter(({ path }) => method === 'rules' || /^(bounds|hints)\./.test(path))]
}

/** Those of `paths` that are offered, or else a usual four. */
export function chosenSliders(
  setup: Setup,
  offered: readonly Setting[],
  paths: readonly string[],
): Setting[] {
  const among = (wanted: readonly string[]) =>
    [...new Set(wanted)].flatMap((path) => offered.find((setting) => setting.path === path) ?? [])
  const chosen = among(paths).slice(0, MAX_WHAT_IF_SLIDERS)
  if (chosen.length > 0) return chosen
  const others = [ABILITY.path, 'bounds.minimum', 'bounds.start', 'bounds.maximum']
  return among([...usualPaths(setup.rules), ...others]).slice(0, 4)
}

export function sliderValue({ rules, traits }: Setup, setting: Setting): number {
  return setting === ABILITY ? traits.ability : settingValue(rules, setting.path)
}

/** The setup without what the sliders did since `start`. A child or rule set that was chosen since then stays. */
export function withoutWhatIf(setup: Setup, start: Setup): Setup {
  const sameRules = start.rules.name === setup.rules.name && methodOf(start.rules) === methodOf(setup.rules)
  const sameChild = start.traits.name === setup.traits.name
  return {
    ...setup,
    rules: sameRules ? start.rules : setup.rules,
    traits: sameChild ? { ...setup.traits, ability: start.traits.ability } : setup.traits,
  }
}
