import { activitiesOf } from './activities.js'
import { ruleShapes } from './rule-shapes.js'
import { methodOf, usesSignals, type RuleSet } from './rules.js'

/** Throws a `TypeError` that names the place and the cause, unless the value fits. */
export type Check = (value: unknown, place: string) => void

function expect(wanted: string, fits: boolean, value: unknown, place: string): void {
  if (fits) return
  const found =
    typeof value === 'number'
      ? value
      : typeof value === 'bigint'
        ? typeof value
        : JSON.stringify(value)?.slice(0, 40)
  throw new TypeError(`${place}: expected ${wanted}, but found ${found}`)
}

export const number =
  (min: number, max: number, perUnit = 0): Check =>
  (value, place) =>
    expect(
      `${perUnit > 1 ? 'whole hundredths' : perUnit ? 'a whole number' : 'a number'} from ${min} to ${max}`,
      typeof value === 'number' && value >= min && value <= max && isMultiple(value, perUnit),
      value,
      place,
    )

export function isMultiple(value: number, perUnit: number): boolean {
  return Math.abs(value * perUnit - Math.round(value * perUnit)) < 1e-9
}

export const choice =
  (...values: unknown[]): Check =>
  (value, place) =>
    expect(values.join(' or '), values.includes(value), value, place)

export const list =
  (entry: Check, min: number, max: number): Check =>
  (value, place) => {
    expect(
      `a list of ${min} to ${max}`,
      Array.isArray(value) && value.length >= min && value.length <= max,
      value,
      place,
    )
    for (const [at, each] of Object.entries(value as unknown[])) entry(each, `${place}.${at}`)
  }

export const object =
  (fields: Record<string, Check>): Check =>
  (value, place) => {
    expect('an object', typeof value === 'object' && value !== null, value, place)
    for (const [key, check] of Object.entries(fields))
      check((value as Record<string, unknown>)[key], `${place}.${key}`)
  }

export const boolean = choice(true, false)

const text = (): Check => (value, place) => expect('text', typeof value === 'string', value, place)

const optional =
  (check: Check): Check =>
  (value, place) =>
    value === undefined || check(value, place)

const SHAPES = ruleShapes<Check>({ number, choice, list, object, boolean, text, optional })

export const method = choice(...Object.keys(SHAPES))

export function checkRules(rules: RuleSet): void {
  object({ method: optional(method) })(rules, 'rules')
  SHAPES[methodOf(rules)](rules, 'rules')
  const { bounds, hints, activities } = rules
  rising('bounds', 0, bounds, 'minimum', 'start', 'maximum')
  rising('hints', 1, hints, 'gentleAfter', 'specificAfter', 'verySpecificAfter')
  if (usesSignals(rules)) {
    rising('time', 0, rules.time, 'fastUnder', 'slowOver')
    rising('mistakes', 1, rules.mistakes, 'fewUpTo', 'manyFrom')
  }
  for (const { name, bands } of activitiesOf(rules)) {
    const starts = bands.map(({ from }) => from)
    choice(0)(starts[0], `rules.activities.${name}.bands.0.from`)
    rising(`activities.${name}.bands`, 1, starts, ...starts.keys())
  }
  for (const [at, { gridSize, fewestFilled, mostFilled }] of activities.colours.bands.entries())
    number(fewestFilled, gridSize ** 2)(mostFilled, `rules.activities.colours.bands.${at}.mostFilled`)
}

/** Each of these fields is at least the one before it, or with a `sign` of 1, above it. */
function rising<Key extends string | number>(
  name: string,
  sign: number,
  group: Record<Key, number>,
  ...keys: Key[]
) {
  keys.reduce((lower, key) => {
    const wanted = `${sign ? 'over' : 'at least'} ${name}.${lower} (${group[lower]})`
    expect(wanted, Math.sign(group[key] - group[lower]) >= sign, group[key], `rules.${name}.${key}`)
    return key
  })
}
