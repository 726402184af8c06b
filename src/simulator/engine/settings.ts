import { clamp, signed, toHundredths } from '#adaptive/hundredths'
import { methodOf, usesSignals, type Method, type RuleSet } from '#adaptive/rules'
import { fail, type Result } from '#core/result'
import { parseWith } from '#core/schema'
import { SWEET_SPOT } from './children'
import { ruleSetSchema } from './rule-schema'
import type { SweetSpot } from './sweet-spot'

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
  /** What it means, where the label alone would leave a room guessing. */
  help?: string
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

type Groups = Record<string, Row[]>

const BOUNDS: Row[] = [
  ['bounds.start', 'Starting difficulty', 'difficulty', 0, 1],
  ['bounds.minimum', 'Minimum difficulty', 'difficulty', 0, 1],
  ['bounds.maximum', 'Maximum difficulty', 'difficulty', 0, 1],
]
const LONG_PAUSE: Row = ['pause.seconds', 'A long pause lasts', 'seconds', 5, 120]
const FRUSTRATION: Row = ['quit.frustratedOver', 'Frustration: quits over', 'share', 0, 0.5]

const SIGNALS: Groups = {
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
    LONG_PAUSE,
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
    FRUSTRATION,
    ['grace.breakHours', 'A long break lasts', 'hours', 12, 720],
    ['grace.attempts', 'Attempts in grace', 'count', 0, 10],
  ],
  'Bounds and rate limit': [
    ...BOUNDS,
    ['rateLimit.levels', 'Levels between changes', 'count', 1, 10],
    ['rateLimit.seconds', 'Time between changes', 'seconds', 0, 300, 5],
  ],
}

const STAIRCASE: Groups = {
  'A good level': [
    ['staircase.withinSeconds', 'Finished within', 'seconds', 5, 120],
    ['staircase.mistakesUpTo', 'Mistakes: up to', 'count', 0, 8],
  ],
  Steps: [
    ['staircase.up', 'Step up', 'score', 0, 0.2],
    ['staircase.firstUp', 'Step up at first', 'score', 0, 0.3],
    ['staircase.down', 'Step down', 'score', -0.3, 0],
    ['quit.step', 'Step after a quit', 'score', -0.6, 0],
  ],
  Bounds: BOUNDS,
  'Pauses and quits': [LONG_PAUSE, FRUSTRATION],
}

const ELO: Groups = {
  'A level’s score': [
    ['elo.successRate', 'Aim for a success rate of', 'share', 0.5, 0.95],
    ['elo.deadline', 'No points left after', 'seconds', 10, 180],
    ['elo.mistakesUpTo', 'Mistakes: up to', 'count', 0, 8],
    ['quit.score', 'Quit score', 'score', -1, 0, 0.05],
    ['quit.step', 'Least step after a quit', 'score', -0.6, 0],
  ],
  'How fast the rating moves': [
    ['elo.gain', 'Gain', 'count', 0, 1.5, 0.01],
    ['elo.earlyGain', 'Extra gain at first', 'count', 0, 4, 0.05],
    ['elo.earlyAttempts', 'It fades over levels', 'count', 1, 30],
    ['elo.scale', 'Width of the scale', 'count', 2, 20, 0.5],
  ],
  Breaks: [
    ['elo.breakHours', 'A long break lasts', 'hours', 12, 720],
    ['elo.attemptsAfterBreak', 'Levels that count after it', 'count', 0, 20],
  ],
  Bounds: BOUNDS,
  'Pauses and quits': [LONG_PAUSE, FRUSTRATION],
}

const HINTS: Row[] = [
  ['hints.gentleAfter', 'Gentle hint after', 'seconds', 1, 90],
  ['hints.specificAfter', 'Specific hint after', 'seconds', 1, 90],
  ['hints.verySpecificAfter', 'Very specific hint after', 'seconds', 1, 90],
  ['hints.atMistake', 'Hint at mistake', 'count', 1, 8],
  ['hints.frequencyOver', 'Hint when mean mistakes exceed', 'count', 0, 5, 0.1],
  ['hints.frequencyAttempts', 'Attempts in that mean', 'count', 1, 30],
  ['hints.frequencyAtFirst', 'That mean at first', 'count', 0, 5, 0.1],
]

const HELP: Record<string, string> = {
  'time.monitorOver': 'Such a level is marked as one to watch. That changes no difficulty.',
  'quit.frustratedOver': 'Up to that share, it is normal exploration: children try things and leave.',
  'staircase.firstUp': 'Until the first step down, so that an able child gets there soon.',
  'elo.deadline': 'The score falls from 1 to 0 meanwhile.',
  'elo.mistakesUpTo': 'With more, the score is negative.',
  'elo.gain': 'How far a surprise moves the rating.',
  'elo.scale': 'A wider scale makes smaller moves.',
  'elo.attemptsAfterBreak': 'The fewer, the more of the extra gain comes back.',
}

function settingsIn(groups: Groups): Setting[] {
  return Object.entries({ ...groups, Hints: HINTS }).flatMap(([group, rows]) =>
    rows.map(([path, label, unit, min, max, step = STEPS[unit]]) => ({
      path,
      group,
      label,
      unit,
      min,
      max,
      step,
      help: HELP[path],
    })),
  )
}

export const SETTINGS: Record<Method, readonly Setting[]> = {
  signals: settingsIn(SIGNALS),
  staircase: settingsIn(STAIRCASE),
  elo: settingsIn(ELO),
}

export function settingsOf(rules: RuleSet): readonly Setting[] {
  return SETTINGS[methodOf(rules)]
}

const SOLVE_TIMES = /^(time\.\w+(Under|Over)|skip\.under|staircase\.withinSeconds|elo\.deadline)$/

/** How many times longer than in the bundled goal a solve time should be; 1 for any other setting. */
export function timeScale({ path }: Setting, sweetSpot: SweetSpot): number {
  return SOLVE_TIMES.test(path) ? sweetSpot.to / SWEET_SPOT.to : 1
}

/** The useful range of a solve time follows the sweet spot. */
export function rangedFor(sweetSpot: SweetSpot, setting: Setting): Setting {
  const scale = timeScale(setting, sweetSpot)
  if (scale === 1) return setting
  const step = scale < 0.5 ? 0.25 : scale < 3 ? 1 : 5 * Math.ceil(scale / 7)
  const scaled = (seconds: number) => Math.max(1, Math.round((seconds * scale) / step) * step)
  return { ...setting, step, min: Math.max(step, scaled(setting.min)), max: scaled(setting.max) }
}

type Branch = Record<string, unknown>

export function settingValue(rules: RuleSet, path: string): number {
  return path.split('.').reduce<unknown>((branch, key) => (branch as Branch)[key], rules) as number
}

/** The rule set with one field replaced, or for `undefined` removed, if an app could load it. */
export function withField(rules: RuleSet, path: string, value: unknown): Result<RuleSet> {
  return parseWith(ruleSetSchema, replaced(rules, path.split('.'), value))
}

/** The rule set as a designer's edit leaves it, or why the edit would contradict the rest of it. */
export function withSetting(rules: RuleSet, path: string, value: unknown): Result<RuleSet> {
  const changed = withField(rules, path, value)
  if (!changed.ok) return changed
  const cause = deadMonitor(changed.value)
  // Stored rule sets may have this fault already, and must stay editable.
  return cause && monitorBand(changed.value) < monitorBand(rules) ? fail({ place: path, cause }) : changed
}

/** As `withSetting`, but a bound that passes the start takes it along. `start` is where that would rather be. */
export function withSlider(
  rules: RuleSet,
  path: string,
  value: number,
  start = rules.bounds.start,
): Result<RuleSet> {
  const bound = /^bounds\.(minimum|maximum)$/.exec(path)?.[1]
  if (!bound) return withSetting(rules, path, value)
  const bounds = { ...rules.bounds, [bound]: value }
  return withSetting(rules, 'bounds', {
    ...bounds,
    start: clamp(start, bounds.minimum, bounds.maximum),
  })
}

/** The seconds in which a level is only marked as one to watch. */
function monitorBand(rules: RuleSet): number {
  return usesSignals(rules) ? rules.time.slowOver - rules.time.monitorOver : Infinity
}

/** Why the monitor signal can never fire, if so. */
export function deadMonitor(rules: RuleSet): string | undefined {
  if (!usesSignals(rules) || monitorBand(rules) > 0) return undefined
  const { monitorOver, slowOver } = rules.time
  return `“Monitor over” (${monitorOver} s) can only fire if it is below “Slow is over” (${slowOver} s)`
}

function replaced(branch: unknown, [key, ...rest]: string[], value: unknown): unknown {
  if (key === undefined) return value
  const { [key]: old, ...others } = branch as Branch
  const inner = replaced(old, rest, value)
  if (Array.isArray(branch)) return branch.with(Number(key), inner)
  return inner === undefined ? others : { ...(branch as Branch), [key]: inner }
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
  return settingsOf(after)
    .map((setting) => ({
      setting,
      from: settingValue(before, setting.path),
      to: settingValue(after, setting.path),
    }))
    .filter(({ from, to }) => from !== to)
}
