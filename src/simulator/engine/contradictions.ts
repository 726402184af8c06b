import { isBundledActivity } from '#adaptive/activities'
import { MAX_NAME_LENGTH } from '#adaptive/rule-shapes'
import { ACTIVITIES, usesSignals, type OwnActivity, type RuleSet } from '#adaptive/rules'

export const MAX_PARAMETERS = 12
export const MAX_VALUE_LENGTH = 80

type Path = (string | number)[]
type Fault = [path: Path, cause: string]

/**
 * Fields that are each in range, but cannot hold together, in a designer's words. The library refuses the same, except
 * that it takes an own activity's name and parameters as they are.
 */
export function* contradictionsIn(rules: RuleSet): Generator<Fault> {
  const { bounds, hints, activities } = rules
  const { minimum, start, maximum } = bounds
  if (minimum > maximum)
    yield [['bounds', 'minimum'], `The minimum (${minimum}) is above the maximum (${maximum})`]
  else if (start < minimum || start > maximum)
    yield [['bounds', 'start'], `The start (${start}) is outside the bounds (${minimum} to ${maximum})`]
  if (usesSignals(rules)) {
    const { time, mistakes } = rules
    if (time.fastUnder > time.slowOver) {
      const both = `fast (under ${time.fastUnder} s) and slow (over ${time.slowOver} s)`
      yield [['time', 'fastUnder'], `A level could be both ${both}`]
    }
    if (mistakes.fewUpTo >= mistakes.manyFrom) {
      const both = `few (up to ${mistakes.fewUpTo}) and many (from ${mistakes.manyFrom})`
      yield [['mistakes', 'fewUpTo'], `A level’s mistakes could be both ${both}`]
    }
  }
  if (hints.gentleAfter >= hints.specificAfter)
    yield [
      ['hints', 'specificAfter'],
      `The specific hint must come after the gentle one (${hints.gentleAfter} s)`,
    ]
  if (hints.specificAfter >= hints.verySpecificAfter) {
    const cause = `The very specific hint must come after the specific one (${hints.specificAfter} s)`
    yield [['hints', 'verySpecificAfter'], cause]
  }
  for (const activity of ACTIVITIES) yield* gapsIn(['activities', activity], activities[activity].bands)
  for (const [at, { gridSize, fewestFilled, mostFilled }] of activities.colours.bands.entries()) {
    const path = ['activities', 'colours', 'bands', at, 'mostFilled']
    if (mostFilled < fewestFilled)
      yield [path, `The most filled cells (${mostFilled}) are below the fewest (${fewestFilled})`]
    else if (mostFilled > gridSize ** 2)
      yield [path, `A ${gridSize} × ${gridSize} grid has no room for ${mostFilled} filled cells`]
  }
  yield* faultsInOwn(activities.own ?? [])
}

function* gapsIn(activity: Path, list: readonly { from: number }[]): Generator<Fault> {
  for (const [at, { from }] of list.entries()) {
    const path = [...activity, 'bands', at, 'from']
    const previous = list[at - 1]
    if (!previous && from !== 0) yield [path, 'The first band must start at 0']
    if (previous && from <= previous.from)
      yield [path, `A band must start above the one before it, but ${from} follows ${previous.from}`]
  }
}

function* faultsInOwn(own: readonly OwnActivity[]): Generator<Fault> {
  for (const [at, { name, bands }] of own.entries()) {
    const path = ['activities', 'own', at]
    if (isBundledActivity(name) || own.findIndex((other) => other.name === name) < at)
      yield [[...path, 'name'], 'Another activity has this name']
    yield* gapsIn(path, bands)
    const names = Object.keys(bands[0] ?? {})
    if (names.length > MAX_PARAMETERS + 1)
      yield [[...path, 'bands'], `An activity has at most ${MAX_PARAMETERS} parameters`]
    for (const [row, band] of bands.entries()) yield* faultsInBand([...path, 'bands', row], band, names)
  }
}

function* faultsInBand(
  path: Path,
  band: Record<string, unknown>,
  names: readonly string[],
): Generator<Fault> {
  for (const name of new Set([...names, ...Object.keys(band)])) {
    const value = band[name]
    const isText = typeof value === 'string' && value !== '' && value.length <= MAX_VALUE_LENGTH
    if (!names.includes(name) || value === undefined)
      yield [[...path, name], 'Each band must have the same parameters as the first']
    else if (!/^\p{L}/u.test(name) || name.length > MAX_NAME_LENGTH)
      yield [
        [...path, name],
        `A parameter’s name starts with a letter, and has at most ${MAX_NAME_LENGTH} characters`,
      ]
    else if (!isText && !Number.isFinite(value) && typeof value !== 'boolean')
      yield [[...path, name], `Expected a number, true, false or text of 1 to ${MAX_VALUE_LENGTH} characters`]
  }
}
