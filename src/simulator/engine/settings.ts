import type { Result } from '#core/result'
import { parseWith } from '#core/schema'
import { signed, toHundredths } from './hundredths'
import { ruleSetSchema, type RuleSet } from './rules'

type Unit = 'score' | 'difficulty' | 'seconds' | 'hours' | 'count' | 'share'

/** A number of the rule set, as the sliders, the tuner and a diff see it. `min` and `max` are its useful range. */
export interface Setting {
  /** Its place in the rule set's JSON. */
  path: string
  group: string
  label: string
  unit: Unit
  min: number
  max: number
  step: number
}

type Row = [path: string, label: string, unit: Unit, min: number, max: number, step?: number]

const STEPS: Record<Unit, number> = {
  score: 0.01,
  difficulty: 0.01,
  seconds: 1,
  hours: 12,
  count: 1,
  share: 0.01,
}

const GROUPS: Record<string, Row[]> = {
  'Solve time': [
    ['time.fastUnder', 'Fast is under', 'seconds', 1, 40],
    ['time.fastScore', 'Fast score', 'score', 0, 0.4],
    ['time.slowOver', 'Slow is over', 'seconds', 20, 120],
    ['time.slowScore', 'Slow score', 'score', -0.4, 0],
    ['time.monitorOver', 'Monitor over', 'seconds', 20, 120],
  ],
  'Mistakes and pauses': [
    ['mistakes.fewUpTo', 'Few mistakes: up to', 'count', 0, 5],
    ['mistakes.fewScore', 'Few-mistakes score', 'score', 0, 0.4],
    ['mistakes.manyFrom', 'Many mistakes: from', 'count', 1, 8],
    ['mistakes.manyScore', 'Many-mistakes score', 'score', -0.4, 0],
    ['pause.score', 'Long-pause score', 'score', -0.4, 0],
    ['pause.seconds', 'A long pause lasts', 'seconds', 5, 120],
  ],
  'Streak and skip': [
    ['streak.score', 'Streak score', 'score', 0, 0.4],
    ['streak.length', 'Streak length', 'count', 1, 8],
    ['streak.mistakesUpTo', 'Streak mistakes: up to', 'count', 0, 5],
    ['skip.step', 'Skip step', 'score', 0, 0.4],
    ['skip.under', 'Skip under', 'seconds', 1, 20],
    ['skip.length', 'Skip after levels', 'count', 1, 8],
    ['skip.mistakesUpTo', 'Skip mistakes: up to', 'count', 0, 5],
  ],
  'Quits and grace': [
    ['quit.score', 'Quit score', 'score', -0.6, 0],
    ['quit.frustratedOver', 'Frustration: quits over', 'share', 0, 0.5],
    ['grace.breakHours', 'A long break lasts', 'hours', 12, 720],
    ['grace.attempts', 'Attempts in grace', 'count', 0, 10],
  ],
  'Bounds and rate limit': [
    ['bounds.start', 'Starting difficulty', 'difficulty', 0, 1],
    ['bounds.minimum', 'Minimum difficulty', 'difficulty', 0, 1],
    ['bounds.maximum', 'Maximum difficulty', 'difficulty', 0, 1],
    ['rateLimit.levels', 'Levels between changes', 'count', 1, 10],
    ['rateLimit.seconds', 'Time between changes', 'seconds', 0, 300, 5],
  ],
  Hints: [
    ['hints.gentleAfter', 'Gentle hint after', 'seconds', 1, 90],
    ['hints.specificAfter', 'Specific hint after', 'seconds', 1, 90],
    ['hints.verySpecificAfter', 'Very specific hint after', 'seconds', 1, 90],
    ['hints.atMistake', 'Hint at mistake', 'count', 1, 8],
    ['hints.frequencyOver', 'Hint when mean mistakes exceed', 'count', 0, 5, 0.1],
    ['hints.frequencyAttempts', 'Attempts in that mean', 'count', 1, 30],
    ['hints.frequencyAtFirst', 'That mean at first', 'count', 0, 5, 0.1],
  ],
}

export const SETTINGS: readonly Setting[] = Object.entries(GROUPS).flatMap(([group, rows]) =>
  rows.map(([path, label, unit, min, max, step = STEPS[unit]]) => ({
    path,
    group,
    label,
    unit,
    min,
    max,
    step,
  })),
)

type Branch = Record<string, unknown>

export function settingValue(rules: RuleSet, path: string): number {
  return path.split('.').reduce<unknown>((branch, key) => (branch as Branch)[key], rules) as number
}

/** The rule set with one field changed, or why that would contradict the rest of it. */
export function withSetting(rules: RuleSet, path: string, value: number | boolean | string): Result<RuleSet> {
  return parseWith(ruleSetSchema, replaced(rules, path.split('.'), value))
}

function replaced(branch: unknown, [key, ...rest]: string[], value: unknown): unknown {
  if (key === undefined) return value
  const inner = replaced((branch as Branch)[key], rest, value)
  return Array.isArray(branch) ? branch.with(Number(key), inner) : { ...(branch as Branch), [key]: inner }
}

export function formatSetting({ unit }: Pick<Setting, 'unit'>, value: number): string {
  switch (unit) {
    case 'score':
      return signed(toHundredths(value))
    case 'difficulty':
      return value.toFixed(2)
    case 'seconds':
      return `${value} s`
    case 'hours':
      return `${value} h`
    case 'share':
      return `${toHundredths(value)}%`
    case 'count':
      return String(value)
  }
}

export interface SettingChange {
  setting: Setting
  from: number
  to: number
}

export function changedSettings(before: RuleSet, after: RuleSet): SettingChange[] {
  return SETTINGS.map((setting) => ({
    setting,
    from: settingValue(before, setting.path),
    to: settingValue(after, setting.path),
  })).filter(({ from, to }) => from !== to)
}
