import { toFraction, toHundredths } from '#adaptive/hundredths'
import { usesSignals, type RuleSet } from '#adaptive/rules'
import { fail, ok, unwrap, type Result } from '#core/result'
import { drawLuck } from './children'
import type { Contender } from './controllers'
import { coordinateDescent } from './coordinate-descent'
import { tunableSettings, type Goal } from './goal'
import {
  addToTally,
  eachMeasure,
  estimates,
  MEASURE_TERMS,
  measureSession,
  newTally,
  type Estimate,
  type Measure,
  type Measures,
} from './measures'
import { simulatePopulation, summariseContender, type Study } from './population'
import { simulateSession } from './session'
import {
  changedSettings,
  deadMonitor,
  rangedFor,
  settingValue,
  timeScale,
  withField,
  type Setting,
  type SettingChange,
} from './settings'
import { STRESSES } from './stresses'
import type { SweetSpot } from './sweet-spot'

/** The check on unseen children takes this many times as many as the search. */
const UNSEEN_FACTOR = 5

interface Comparison {
  before: Measures<Estimate>
  after: Measures<Estimate>
  gain: Measures<Estimate>
}

export interface Tuning {
  rules: RuleSet
  changes: SettingChange[]
  /** How many rule sets the search tried. */
  tried: number
  /** On children that the search never saw. */
  unseen: Comparison & { children: number; oracle: Measures<Estimate> }
  /** The share of the way from the old rules to the oracle, on the aim. Absent if the oracle is no better. */
  closed?: number
  constraints: { label: string; measure: Measure; limit: number; value: number; met: boolean }[]
  stresses: (Comparison & { label: string })[]
}

type Progress = (done: number, total: number) => void

export function tune(
  rules: RuleSet,
  goal: Goal,
  study: Study,
  progress: Progress = () => {},
): Result<Tuning> {
  const start = withQuitPenalty(rules, goal)
  if (!start.ok) return start
  const evaluate = evaluator({ ...study, seed: `${study.seed} search` })
  const limits = limitsOf(goal, evaluate(rules), study.children)
  const direction = MEASURE_TERMS[goal.aim].better === 'higher' ? 1 : -1
  let tried = 0
  function merit(candidate: RuleSet): number {
    tried++
    const outcome = evaluate(candidate)
    const breach = limits.reduce(
      (total, limit) => total + Math.max(0, excess(limit, outcome) + limit.margin),
      0,
    )
    return direction * outcome[goal.aim] - BREACH_WEIGHT * breach
  }

  const settings = freeSettings(rules, goal).map((setting) => rangedFor(study.sweetSpot, setting))
  const scaled = withScaledTimes(start.value, settings, study.sweetSpot)
  const first = scaled && merit(scaled) > merit(start.value) ? scaled : start.value
  const best = coordinateDescent(first, settings, merit, (done, total) => progress((80 * done) / total, 100))
  const tuned = {
    ...(goal.locked.includes('time.slowOver') ? best : withLiveMonitor(best)),
    name: `${rules.name.replace(/, tuned( \d+)?$/, '').slice(0, 70)}, tuned`,
    revision: 1,
  }
  const unseen = { ...study, seed: `${study.seed} unseen`, children: study.children * UNSEEN_FACTOR }
  const verdict = scoreRuleSet(rules, tuned, goal, unseen)
  const stresses = STRESSES.map(({ label, apply }, at) => {
    progress(90 + (10 * at) / STRESSES.length, 100)
    const stressed = apply({ ...study, seed: `${study.seed} stress` })
    return { label, ...compare(simulatePopulation(stressed, [byRules(rules), byRules(tuned)])) }
  })
  return ok({ rules: tuned, changes: changedSettings(rules, tuned), tried, ...verdict, stresses })
}

/** Large enough that no gain in the aim pays for breaking a constraint. */
const BREACH_WEIGHT = 20

/** The field that says how much a quit takes off. */
function quitPath(rules: RuleSet): string {
  return usesSignals(rules) ? 'quit.score' : 'quit.step'
}

function withQuitPenalty(rules: RuleSet, { minQuitPenalty, locked }: Goal): Result<RuleSet> {
  const path = quitPath(rules)
  const value = settingValue(rules, path)
  if (value <= -minQuitPenalty) return ok(rules)
  if (!locked.includes(path)) return withField(rules, path, mildestQuit(minQuitPenalty))
  return fail({
    place: path,
    cause: `What a quit costs is locked at ${value}, but the penalty must be at least ${minQuitPenalty}`,
    fix: 'Unlock it, or ask for a smaller penalty.',
  })
}

/** For a sweet spot far from the bundled one, a second place to start: no single step may help on the way there. */
function withScaledTimes(
  rules: RuleSet,
  settings: readonly Setting[],
  sweetSpot: SweetSpot,
): RuleSet | undefined {
  const times = settings.filter((setting) => timeScale(setting, sweetSpot) !== 1)
  const lengthens = times.some((setting) => timeScale(setting, sweetSpot) > 1)
  let scaled = rules
  // In this order, a lower threshold never passes a higher one.
  for (const setting of lengthens ? times.toReversed() : times) {
    const steps = Math.round(
      (settingValue(rules, setting.path) * timeScale(setting, sweetSpot)) / setting.step,
    )
    const changed = withField(scaled, setting.path, steps * setting.step)
    if (changed.ok) scaled = changed.value
  }
  return scaled === rules ? undefined : scaled
}

/** The monitor signal moves nothing, so it gives way to the search, and then settles below the slow one. */
function withLiveMonitor(rules: RuleSet): RuleSet {
  if (!usesSignals(rules) || !deadMonitor(rules)) return rules
  const { fastUnder, slowOver } = rules.time
  return unwrap(withField(rules, 'time.monitorOver', Math.floor((fastUnder + 3 * slowOver) / 4)))
}

function mildestQuit(penalty: number): number {
  return 0 - toFraction(toHundredths(penalty))
}

function freeSettings(rules: RuleSet, { locked, minQuitPenalty }: Goal): Setting[] {
  const max = mildestQuit(minQuitPenalty)
  return tunableSettings(rules)
    .filter(({ path }) => !locked.includes(path))
    .map((setting) =>
      setting.path === quitPath(rules) ? { ...setting, max, min: Math.min(setting.min, max) } : setting,
    )
}

/** The means over all children, but for `atFloor`, which is that of the cohort where it is worst. */
function outcomeOf(cohorts: readonly Measures<Estimate>[]): Measures {
  const means = eachMeasure(
    (measure) => cohorts.reduce((sum, cohort) => sum + cohort[measure].mean, 0) / cohorts.length,
  )
  return { ...means, atFloor: Math.max(...cohorts.map(({ atFloor }) => atFloor.mean)) }
}

/** Every candidate meets the same children, whose luck is drawn once. */
function evaluator({
  cohorts,
  assumptions,
  sweetSpot,
  children,
  levels,
  seed,
}: Study): (rules: RuleSet) => Measures {
  const groups = cohorts.map(({ id, traits }) =>
    Array.from({ length: children }, (_, at) => ({
      traits,
      assumptions,
      luck: drawLuck({ seed, cohort: id, child: at + 1 }, levels),
    })),
  )
  return (rules) =>
    outcomeOf(
      groups.map((group) => {
        const tally = newTally()
        for (const child of group)
          addToTally(tally, measureSession(rules, simulateSession(byRules(rules), child), sweetSpot))
        return estimates([tally])
      }),
    )
}

/** More than the usual two, since a search favours whatever was lucky on its own children. */
const STANDARD_ERRORS = 3

interface Limit {
  label: string
  measure: Measure
  limit: number
  /** Room that the search leaves, so that the limit also holds for children that it never saw. */
  margin: number
}

function limitsOf({ aim, quitsMayRise, maxAtFloor }: Goal, before: Measures, children: number): Limit[] {
  const limits: Limit[] = []
  if (!quitsMayRise)
    limits.push({ label: 'Quits may not rise', measure: 'quits', limit: before.quits, margin: 0 })
  if (aim !== 'sweetSpot') {
    limits.push({
      label: 'The sweet spot may not shrink',
      measure: 'sweetSpot',
      limit: before.sweetSpot,
      margin: 0,
    })
  }
  if (maxAtFloor < 1) {
    limits.push({
      label: 'Cap on children stuck at the floor',
      measure: 'atFloor',
      limit: maxAtFloor,
      margin: Math.min(maxAtFloor, STANDARD_ERRORS * Math.sqrt((maxAtFloor * (1 - maxAtFloor)) / children)),
    })
  }
  return limits
}

function excess({ measure, limit }: Limit, outcome: Measures): number {
  return MEASURE_TERMS[measure].better === 'higher' ? limit - outcome[measure] : outcome[measure] - limit
}

function scoreRuleSet(
  rules: RuleSet,
  tuned: RuleSet,
  goal: Goal,
  study: Study,
): Pick<Tuning, 'unseen' | 'closed' | 'constraints'> {
  const results = simulatePopulation(study, [byRules(rules), byRules(tuned), { method: 'oracle', rules }])
  const outcomeFor = (contender: number) =>
    outcomeOf(results.map((cohort) => summariseContender([cohort], contender).measures))
  const [before, after, oracle] = [outcomeFor(0), outcomeFor(1), outcomeFor(2)]
  const room = oracle[goal.aim] - before[goal.aim]
  const oracleIsBetter = MEASURE_TERMS[goal.aim].better === 'higher' ? room > 0 : room < 0
  return {
    unseen: {
      ...compare(results),
      oracle: summariseContender(results, 2).measures,
      children: study.children * study.cohorts.length,
    },
    closed: oracleIsBetter ? (after[goal.aim] - before[goal.aim]) / room : undefined,
    constraints: limitsOf(goal, before, study.children).map((limit) => ({
      label: limit.label,
      measure: limit.measure,
      limit: limit.limit,
      value: after[limit.measure],
      met: excess(limit, after) <= 0,
    })),
  }
}

function compare(results: ReturnType<typeof simulatePopulation>): Comparison {
  const { measures: after, difference: gain } = summariseContender(results, 1)
  return { before: summariseContender(results, 0).measures, after, gain }
}

function byRules(rules: RuleSet): Contender {
  return { method: 'rules', rules }
}
