// The faults that test vectors must catch: a number that is off by its smallest step, or a rule that is misread.
import { isAdjustment, decideBySignals, type SignalDecision } from '#adaptive/adjust'
import { decide } from '#adaptive/decide'
import { clamp } from '#adaptive/hundredths'
import { isReturn, toMicros, withinBounds, type Profile, type SignalProfile } from '#adaptive/profile'
import { ruleShapes } from '#adaptive/rule-shapes'
import { methodOf, usesSignals, type Attempt, type RuleSet, type SignalRules } from '#adaptive/rules'
import { MILLISECOND, nudged } from './moves'
import type { WrongPort } from './search'

type Value = number | boolean | string

/** These have tables of their own, and never touch the difficulty. */
const LOOKED_UP = /^(hints|activities|messages)\.|^(pause\.seconds|quit\.frustratedOver)$/

/** Elo's factors are no thresholds, so a thousandth more shows only by chance. */
const FACTOR_STEPS: Record<string, number> = {
  'elo.deadline': 1,
  'elo.scale': 0.1,
  'elo.gain': 0.01,
  'elo.earlyGain': 0.01,
  'elo.earlyAttempts': 1,
}

export interface RuleField {
  path: string
  value: Value
  /** The rules with the nearest other values in its place. They may contradict another field. */
  neighbours: (WrongPort & { value: Value })[]
}

/** A field's nearest other values within its range, or the fields of a group. */
interface Shape {
  nearest?: (value: Value, step?: number) => Value[]
  fields?: Record<string, Shape>
}

const SHAPES = ruleShapes<Shape>({
  number: (min, max, perUnit) => ({
    nearest: (value, step = perUnit ? 1 / perUnit : MILLISECOND) =>
      [-step, step].map((by) => nudged(Number(value), by)).filter((other) => other >= min && other <= max),
  }),
  boolean: { nearest: (value) => [!value] },
  choice: (...values) => ({ nearest: (value) => values.filter((other) => other !== value) }),
  object: (fields) => ({ fields }),
  text: () => ({}),
  list: () => ({}),
  optional: () => ({}),
})

/** Every field that an attempt's result can depend on. */
export function decidingFields(rules: RuleSet): RuleField[] {
  const groups = rules as unknown as Record<string, Record<string, Value>>
  return Object.entries(SHAPES[methodOf(rules)].fields!).flatMap(([group, { fields = {} }]) =>
    Object.entries(fields).flatMap(([key, { nearest }]) => {
      const path = `${group}.${key}`
      if (!nearest || LOOKED_UP.test(path)) return []
      const value = groups[group]![key]!
      const neighbours = nearest(value, FACTOR_STEPS[path]).map((other) => ({
        value: other,
        rules: { ...rules, [group]: { ...groups[group], [key]: other } },
      }))
      return { path, value, neighbours }
    }),
  )
}

/** By the rule that each one breaks. */
export function misreadings(rules: RuleSet): [rule: string, port: WrongPort][] {
  if (usesSignals(rules)) return signalMisreadings(rules)
  const amending = (amend: (after: Profile, before: Profile, attempt: Attempt) => object): WrongPort => ({
    rules,
    decide(before, attempt) {
      const decision = decide(rules, before, attempt)
      Object.assign(decision.profile, amend(decision.profile, before, attempt))
      return decision
    },
  })
  const { minimum, maximum } = rules.bounds
  return rules.method === 'elo'
    ? [
        [
          'The bounds do not hold the rating',
          amending((after) => ('rating' in after ? { rating: clamp(after.rating, minimum, maximum) } : {})),
        ],
        ['The rating is not rounded', amending((after) => ({ rating: after.difficulty / 100 }))],
      ]
    : [
        [
          'A quit ends the opening steps',
          amending((_, before, { quit }) =>
            quit && 'steppedDown' in before ? { steppedDown: before.steppedDown } : {},
          ),
        ],
      ]
}

function signalMisreadings(rules: SignalRules): [string, WrongPort][] {
  type Amend = (
    decision: SignalDecision,
    before: SignalProfile,
    attempt: Attempt,
  ) => Partial<SignalProfile> | false
  const amending = (amend: Amend): WrongPort => ({
    rules,
    decide(profile, attempt) {
      const before = profile as SignalProfile
      const decision = decideBySignals(rules, before, attempt)
      return { ...decision, profile: { ...decision.profile, ...amend(decision, before, attempt) } }
    },
  })
  const halves = (sign: number) =>
    amending(({ before, score, move, skip, windowSize, outcome }, { windowSum }) => {
      const isHalf = windowSize > 1 && 2 * (windowSum + score) === (2 * move - sign) * windowSize
      return (
        isAdjustment(outcome) &&
        isHalf &&
        move * sign > 0 && { difficulty: withinBounds(rules, before + move - sign + skip) }
      )
    })
  const keepingClock = (applies: (decision: SignalDecision) => boolean) =>
    amending(
      (decision, { attempts, adjustedMicros }) => applies(decision) && attempts > 0 && { adjustedMicros },
    )
  const keepingWindowOverBreak = amending((_, before, attempt) => {
    if (!isReturn(rules.grace.breakHours, before, attempt.startedAt)) return false
    const stayed = { ...before, endedMicros: toMicros(attempt.startedAt), graceLeft: rules.grace.attempts }
    return decideBySignals(rules, stayed, attempt).profile
  })

  const [hasWindow, { immediate }] = [rules.rateLimit.method === 'window-mean', rules.quit]
  const all: [applies: boolean, rule: string, port: WrongPort][] = [
    [hasWindow, 'A mean of a half rounds up, above zero', halves(1)],
    [hasWindow, 'A mean of a half rounds down, below zero', halves(-1)],
    [hasWindow, 'A long break empties the window', keepingWindowOverBreak],
    [
      hasWindow && immediate,
      'A quit empties the window',
      amending(({ outcome }, { windowSum, windowSize }) => outcome === 'quit' && { windowSum, windowSize }),
    ],
    [immediate, 'A quit restarts the clock', keepingClock(({ outcome }) => outcome === 'quit')],
    [
      true,
      'A move of zero restarts the clock',
      keepingClock(({ outcome, move }) => outcome === 'adjusted' && move === 0),
    ],
    [
      true,
      'A streak outlasts an adjustment',
      amending(({ outcome }) => outcome === 'adjusted' && { streak: 0 }),
    ],
    [true, 'A quit ends a sprint', amending((_, { sprint }, { quit }) => quit && { sprint })],
    [
      true,
      'Grace covers a quit',
      amending(
        ({ graceStep }, before, attempt) =>
          attempt.quit &&
          graceStep > 0 &&
          decideBySignals({ ...rules, grace: { ...rules.grace, attempts: 0 } }, before, attempt).profile,
      ),
    ],
  ]
  return all.flatMap(([applies, rule, port]) => (applies ? [[rule, port]] : []))
}
