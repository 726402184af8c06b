import type { Method } from './rules.js'

export const MAX_BANDS = 20
export const MAX_OWN_ACTIVITIES = 12
export const MAX_NAME_LENGTH = 40

/** Makes the library's checks, or the studio's schemas. */
export interface ShapeBuilder<Shape> {
  /** `perUnit` is 1 for whole numbers, and 100 for whole hundredths. */
  number: (min: number, max: number, perUnit?: number) => Shape
  text: (maxLength: number) => Shape
  boolean: Shape
  choice: (...values: (string | number)[]) => Shape
  list: (entry: Shape, min: number, max: number) => Shape
  object: (fields: Record<string, Shape>) => Shape
  optional: (shape: Shape) => Shape
}

/** The range of every field, for each method. It is stated once, so that an app loads whatever the studio saves. */
export function ruleShapes<Shape>({
  number,
  text,
  boolean,
  choice,
  list,
  object,
  optional,
}: ShapeBuilder<Shape>): Record<Method, Shape> {
  const whole = (min: number, max = 100) => number(min, max, 1)
  const count = whole(0)
  const length = whole(1)
  const fraction = number(0, 1, 100)
  const penalty = number(-1, 0, 100)
  const seconds = number(0, 86_400)
  const someSeconds = number(1, 86_400)
  const breakHours = number(1, 87_600)
  const frustratedOver = number(0, 1)
  const phrase = object({ de: text(200), en: text(200) })
  const bands = (fields: Record<string, Shape>) => list(object({ from: fraction, ...fields }), 1, MAX_BANDS)

  const ruleSet = (method: Shape, own: Record<string, Shape>) =>
    object({
      formatVersion: choice(1),
      name: text(80),
      revision: whole(1, 1_000_000),
      method,
      bounds: object({ minimum: fraction, start: fraction, maximum: fraction }),
      ...own,
      hints: object({
        gentleAfter: someSeconds,
        specificAfter: seconds,
        verySpecificAfter: seconds,
        atMistake: length,
        frequencyOver: number(0, 100),
        frequencyAttempts: length,
        frequencyAtFirst: number(0, 100),
      }),
      activities: object({
        colours: object({
          bands: bands({
            gridSize: whole(2, 8),
            colourCount: whole(1, 6),
            fewestFilled: whole(1, 64),
            mostFilled: whole(1, 64),
          }),
        }),
        labyrinth: object({
          basePoints: whole(1, 12),
          pointsPerDifficulty: whole(0, 16),
          bands: bands({ pathWidth: whole(16, 72) }),
        }),
        numbers: object({ bands: bands({ range: whole(2, 20) }) }),
        own: optional(list(object({ name: text(MAX_NAME_LENGTH), bands: bands({}) }), 0, MAX_OWN_ACTIVITIES)),
      }),
      messages: object({
        gentle: phrase,
        specific: object({ colours: phrase, labyrinth: phrase, numbers: phrase }),
        verySpecific: phrase,
        encouragement: list(phrase, 1, 20),
      }),
    })

  return {
    signals: ruleSet(optional(choice('signals')), {
      time: object({
        fastUnder: seconds,
        fastScore: fraction,
        monitorOver: seconds,
        slowOver: seconds,
        slowScore: penalty,
      }),
      mistakes: object({ fewUpTo: count, fewScore: fraction, manyFrom: length, manyScore: penalty }),
      pause: object({ seconds: someSeconds, score: penalty }),
      streak: object({ length, mistakesUpTo: count, score: fraction }),
      quit: object({ score: penalty, immediate: boolean, earnsRewards: boolean, frustratedOver }),
      rateLimit: object({ method: choice('window-mean', 'every-nth'), levels: length, seconds }),
      skip: object({ length, under: seconds, mistakesUpTo: count, step: fraction }),
      grace: object({ breakHours, attempts: count }),
    }),
    staircase: ruleSet(choice('staircase'), {
      staircase: object({
        mistakesUpTo: count,
        withinSeconds: seconds,
        firstUp: fraction,
        up: fraction,
        down: penalty,
      }),
      pause: object({ seconds: someSeconds }),
      quit: object({ step: penalty, frustratedOver }),
    }),
    elo: ruleSet(choice('elo'), {
      elo: object({
        mistakesUpTo: count,
        deadline: someSeconds,
        successRate: number(0.01, 0.99, 100),
        scale: number(1, 100),
        gain: number(0, 10),
        earlyGain: number(0, 10),
        earlyAttempts: number(1, 1000),
        breakHours,
        attemptsAfterBreak: count,
      }),
      pause: object({ seconds: someSeconds }),
      quit: object({ score: penalty, step: penalty, frustratedOver }),
    }),
  }
}
