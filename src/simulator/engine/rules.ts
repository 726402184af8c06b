import * as z from 'zod'

export const LANGUAGES = ['de', 'en'] as const
export type Language = (typeof LANGUAGES)[number]

export const ACTIVITIES = ['colours', 'labyrinth', 'numbers'] as const
export type Activity = (typeof ACTIVITIES)[number]

const MAX_COLOURS = 6

const hundredths = (min: number, max: number) =>
  z
    .number()
    .min(min)
    .max(max)
    .refine((value) => Math.abs(value * 100 - Math.round(value * 100)) < 1e-9, {
      error: 'Expected whole hundredths, such as 0.05',
    })
const difficulty = hundredths(0, 1)
const reward = hundredths(0, 1)
const penalty = hundredths(-1, 0)
const seconds = z.number().min(0).max(86_400)
const whole = (min: number, max: number) => z.int().min(min).max(max)
const phrase = z.looseObject({ de: z.string().min(1).max(200), en: z.string().min(1).max(200) })
const bands = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z
    .array(z.looseObject({ from: difficulty, ...shape }))
    .min(1)
    .max(20)

const fields = z.looseObject({
  formatVersion: z.literal(1),
  name: z.string().trim().min(1).max(80),
  revision: whole(1, 1_000_000),
  bounds: z.looseObject({ minimum: difficulty, start: difficulty, maximum: difficulty }),
  time: z.looseObject({
    fastUnder: seconds,
    fastScore: reward,
    monitorOver: seconds,
    slowOver: seconds,
    slowScore: penalty,
  }),
  mistakes: z.looseObject({
    fewUpTo: whole(0, 100),
    fewScore: reward,
    manyFrom: whole(1, 100),
    manyScore: penalty,
  }),
  pause: z.looseObject({ seconds: seconds.min(1), score: penalty }),
  streak: z.looseObject({ length: whole(1, 100), mistakesUpTo: whole(0, 100), score: reward }),
  quit: z.looseObject({
    score: penalty,
    immediate: z.boolean(),
    earnsRewards: z.boolean(),
    frustratedOver: z.number().min(0).max(1),
  }),
  rateLimit: z.looseObject({ method: z.enum(['window-mean', 'every-nth']), levels: whole(1, 100), seconds }),
  skip: z.looseObject({ length: whole(1, 100), under: seconds, mistakesUpTo: whole(0, 100), step: reward }),
  grace: z.looseObject({ breakHours: z.number().min(1).max(87_600), attempts: whole(0, 100) }),
  hints: z.looseObject({
    gentleAfter: seconds.min(1),
    specificAfter: seconds,
    verySpecificAfter: seconds,
    atMistake: whole(1, 100),
    frequencyOver: z.number().min(0).max(100),
    frequencyAttempts: whole(1, 100),
    frequencyAtFirst: z.number().min(0).max(100),
  }),
  activities: z.looseObject({
    colours: z.looseObject({
      bands: bands({
        gridSize: whole(2, 8),
        colourCount: whole(1, MAX_COLOURS),
        fewestFilled: whole(1, 64),
        mostFilled: whole(1, 64),
      }),
    }),
    labyrinth: z.looseObject({
      basePoints: whole(1, 12),
      pointsPerDifficulty: whole(0, 16),
      bands: bands({ pathWidth: whole(16, 72) }),
    }),
    numbers: z.looseObject({ bands: bands({ range: whole(2, 20) }) }),
  }),
  messages: z.looseObject({
    gentle: phrase,
    specific: z.looseObject({ colours: phrase, labyrinth: phrase, numbers: phrase }),
    verySpecific: phrase,
    encouragement: z.array(phrase).min(1).max(20),
  }),
})

/** Every threshold and step of the adaptive rules. Difficulties and scores are fractions here, as people write them. */
export type RuleSet = z.infer<typeof fields>
export type Phrase = z.infer<typeof phrase>

export const ruleSetSchema = fields.superRefine((rules, context) => {
  for (const [field, message] of contradictionsIn(rules)) {
    const path = field.split('.').map((step) => (/^\d+$/.test(step) ? Number(step) : step))
    context.addIssue({ code: 'custom', path, message })
  }
})

type Contradiction = [field: string, cause: string]

/** Fields that are each in range, but cannot hold together. */
function* contradictionsIn({ bounds, time, mistakes, hints, activities }: RuleSet): Generator<Contradiction> {
  const { minimum, start, maximum } = bounds
  if (minimum > maximum)
    yield ['bounds.minimum', `The minimum (${minimum}) is above the maximum (${maximum})`]
  else if (start < minimum || start > maximum) {
    yield ['bounds.start', `The start (${start}) is outside the bounds (${minimum} to ${maximum})`]
  }
  if (time.fastUnder > time.slowOver) {
    const both = `fast (under ${time.fastUnder} s) and slow (over ${time.slowOver} s)`
    yield ['time.fastUnder', `A level could be both ${both}`]
  }
  if (mistakes.fewUpTo >= mistakes.manyFrom) {
    const both = `few (up to ${mistakes.fewUpTo}) and many (from ${mistakes.manyFrom})`
    yield ['mistakes.fewUpTo', `A level’s mistakes could be both ${both}`]
  }
  if (hints.gentleAfter >= hints.specificAfter) {
    yield ['hints.specificAfter', `The specific hint must come after the gentle one (${hints.gentleAfter} s)`]
  }
  if (hints.specificAfter >= hints.verySpecificAfter) {
    const cause = `The very specific hint must come after the specific one (${hints.specificAfter} s)`
    yield ['hints.verySpecificAfter', cause]
  }
  for (const activity of ACTIVITIES) yield* gapsIn(activity, activities[activity].bands)
  for (const [at, { gridSize, fewestFilled, mostFilled }] of activities.colours.bands.entries()) {
    const field = `activities.colours.bands.${at}.mostFilled`
    if (mostFilled < fewestFilled) {
      yield [field, `The most filled cells (${mostFilled}) are below the fewest (${fewestFilled})`]
    } else if (mostFilled > gridSize ** 2) {
      yield [field, `A ${gridSize} × ${gridSize} grid has no room for ${mostFilled} filled cells`]
    }
  }
}

function* gapsIn(activity: Activity, list: readonly { from: number }[]): Generator<Contradiction> {
  for (const [at, { from }] of list.entries()) {
    const field = `activities.${activity}.bands.${at}.from`
    const previous = list[at - 1]
    if (!previous && from !== 0) yield [field, 'The first band must start at 0']
    if (previous && from <= previous.from) {
      yield [field, `A band must start above the one before it (${previous.from})`]
    }
  }
}
