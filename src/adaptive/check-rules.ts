import { isBundledActivity } from './activities.js'
import { ACTIVITIES, methodOf, usesSignals, type Method, type OwnActivity, type RuleSet } from './rules.js'
import { BOOLEAN, faultsIn, refuse, type Fault, type Fields, type Path, type Shape } from './shape.js'

export const MAX_BANDS = 20
export const MAX_OWN_ACTIVITIES = 12
export const MAX_PARAMETERS = 12
export const MAX_NAME_LENGTH = 40

const whole = (min: number, max = 100): Shape => ['whole', min, max]
const number = (min: number, max: number): Shape => ['number', min, max]
const fraction: Shape = ['hundredths', 0, 1]
const penalty: Shape = ['hundredths', -1, 0]
const seconds = number(0, 86_400)
const someSeconds = number(1, 86_400)
const breakHours = number(1, 87_600)
const frustratedOver = number(0, 1)
const phrase: Shape = { de: ['text', 200], en: ['text', 200] }
const bands = (fields: Fields): Shape => ['list', { from: fraction, ...fields }, 1, MAX_BANDS]

function ruleSetShape(method: Fields, own: Fields): Fields {
  return {
    formatVersion: ['choice', 1],
    name: ['text', 80],
    revision: whole(1, 1_000_000),
    ...method,
    bounds: { minimum: fraction, start: fraction, maximum: fraction },
    ...own,
    hints: {
      gentleAfter: someSeconds,
      specificAfter: seconds,
      verySpecificAfter: seconds,
      atMistake: whole(1),
      frequencyOver: number(0, 100),
      frequencyAttempts: whole(1),
      frequencyAtFirst: number(0, 100),
    },
    activities: {
      colours: {
        bands: bands({
          gridSize: whole(2, 8),
          colourCount: whole(1, 6),
          fewestFilled: whole(1, 64),
          mostFilled: whole(1, 64),
        }),
      },
      labyrinth: {
        basePoints: whole(1, 12),
        pointsPerDifficulty: whole(0, 16),
        bands: bands({ pathWidth: whole(16, 72) }),
      },
      numbers: { bands: bands({ range: whole(2, 20) }) },
      'own?': [
        'list',
        { name: ['text', MAX_NAME_LENGTH], bands: bands({ '*': ['value', 80] }) },
        0,
        MAX_OWN_ACTIVITIES,
      ],
    },
    messages: {
      gentle: phrase,
      specific: { colours: phrase, labyrinth: phrase, numbers: phrase },
      verySpecific: phrase,
      encouragement: ['list', phrase, 1, 20],
    },
  }
}

/** The range of every field, for each method. */
export const RULE_SHAPES: Record<Method, Fields> = {
  signals: ruleSetShape(
    { 'method?': ['choice', 'signals'] },
    {
      time: {
        fastUnder: seconds,
        fastScore: fraction,
        monitorOver: seconds,
        slowOver: seconds,
        slowScore: penalty,
      },
      mistakes: { fewUpTo: whole(0), fewScore: fraction, manyFrom: whole(1), manyScore: penalty },
      pause: { seconds: someSeconds, score: penalty },
      streak: { length: whole(1), mistakesUpTo: whole(0), score: fraction },
      quit: { score: penalty, immediate: BOOLEAN, earnsRewards: BOOLEAN, frustratedOver },
      rateLimit: { method: ['choice', 'window-mean', 'every-nth'], levels: whole(1), seconds },
      skip: { length: whole(1), under: seconds, mistakesUpTo: whole(0), step: fraction },
      grace: { breakHours, attempts: whole(0) },
    },
  ),
  staircase: ruleSetShape(
    { method: ['choice', 'staircase'] },
    {
      staircase: {
        mistakesUpTo: whole(0),
        withinSeconds: seconds,
        firstUp: fraction,
        up: fraction,
        down: penalty,
      },
      pause: { seconds: someSeconds },
      quit: { step: penalty, frustratedOver },
    },
  ),
  elo: ruleSetShape(
    { method: ['choice', 'elo'] },
    {
      elo: {
        mistakesUpTo: whole(0),
        deadline: someSeconds,
        successRate: ['hundredths', 0.01, 0.99],
        scale: number(1, 100),
        gain: number(0, 10),
        earlyGain: number(0, 10),
        earlyAttempts: number(1, 1000),
        breakHours,
        attemptsAfterBreak: whole(0),
      },
      pause: { seconds: someSeconds },
      quit: { score: penalty, step: penalty, frustratedOver },
    },
  ),
}

export const METHOD_SHAPE: Shape = ['choice', ...Object.keys(RULE_SHAPES)]

export function checkRules(rules: RuleSet): void {
  refuse('rules', faultsIn({ 'method?': METHOD_SHAPE }, rules))
  refuse('rules', faultsIn(RULE_SHAPES[methodOf(rules)], rules))
  refuse('rules', contradictionsIn(rules))
}

/** Fields that are each in range, but cannot hold together. */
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
      yield [path, `A band must start above the one before it (${previous.from})`]
  }
}

function* faultsInOwn(own: readonly OwnActivity[]): Generator<Fault> {
  for (const [at, { name, bands }] of own.entries()) {
    const path = ['activities', 'own', at]
    if (isBundledActivity(name) || own.findIndex((other) => other.name === name) < at)
      yield [[...path, 'name'], 'Another activity has this name']
    yield* gapsIn(path, bands)
    const fields = bands.map((band) => Object.keys(band).sort())
    const odd = fields.findIndex((keys) => keys.join() !== fields[0]?.join())
    if (odd > 0) yield [[...path, 'bands', odd], 'Each band must have the same parameters as the first']
    if (fields.some((keys) => keys.length > MAX_PARAMETERS + 1))
      yield [[...path, 'bands'], `An activity has at most ${MAX_PARAMETERS} parameters`]
  }
}
