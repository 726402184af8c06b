import type { Attempt } from '#adaptive/rules'
import { groupBy } from '#core/group'
import { fail, ok, type Problem, type Result } from '#core/result'
import { quantiles, sum } from '#core/statistics/summary'
import { count } from '#core/text'
import type { AttemptAtDifficulty } from '../log/difficulty'
import { MAX_COUNT } from '../response'

const MIN_CHILDREN = 5
const MIN_ATTEMPTS = 100
const MIN_COMPLETIONS = 50
/** Simulated children play their first levels, of which the much later ones say little. */
export const MAX_HISTORY = 300

/** An attempt as the fit sees it, with nothing that names the child. */
export interface Observation extends Attempt {
  difficulty: number
  /** The seconds since the child's last attempt ended. */
  rest: number | undefined
  /** A completion that took no time, or too long to have been play, as when a tablet is left on overnight. */
  isOutlier: boolean
  /** The logarithm of the duration, where that is the time of a completion with no pause in it. Otherwise NaN. */
  logTime: number
}

/** One child's attempts, in order. */
export type History = Observation[]

export interface Sample {
  histories: History[]
  /** The log counts no pauses, or most completions have one, so the time lost in one cannot be told from the time of play. */
  timesHoldPauses: boolean
}

/** Refuses a log that is too thin to fit, with everything that it lacks. */
export function sampleOf(attempts: readonly AttemptAtDifficulty[], recordsPauses: boolean): Result<Sample> {
  const children = [...groupBy(attempts, ({ player }) => player).values()].map((own) =>
    own.slice(0, MAX_HISTORY),
  )
  const completions = children.flat().filter(({ quit, duration }) => !quit && duration > 0)
  const problems = shortfalls(children, completions.length)
  if (problems.length > 0) return fail(problems)

  const longest = longestPlausible(completions.map(({ duration }) => duration))
  const timesHoldPauses =
    !recordsPauses || 2 * completions.filter(({ longPauses }) => longPauses > 0).length > completions.length
  const histories = children.map((own) =>
    own.map(({ difficulty, startedAt, duration, mistakes, longPauses, quit }, at): Observation => {
      const previous = own[at - 1]
      const isOutlier = !quit && (duration <= 0 || duration > longest)
      const isPlay = !quit && !isOutlier && (longPauses === 0 || timesHoldPauses)
      return {
        difficulty,
        startedAt,
        duration,
        mistakes: Math.min(mistakes, MAX_COUNT),
        longPauses,
        quit,
        rest: previous && (startedAt - previous.startedAt) / 1000 - previous.duration,
        isOutlier,
        logTime: isPlay ? Math.log(duration) : NaN,
      }
    }),
  )
  return ok({ histories, timesHoldPauses })
}

/** The first children, with at most `levels` each, until they have `attempts` between them. */
export function firstOf(histories: readonly History[], attempts: number, levels = MAX_HISTORY): History[] {
  const taken: History[] = []
  for (let total = 0; total < attempts && taken.length < histories.length; total += taken.at(-1)!.length)
    taken.push(histories[taken.length]!.slice(0, levels))
  return taken
}

function shortfalls(children: readonly AttemptAtDifficulty[][], completions: number): Problem[] {
  const attempts = sum(children.map((own) => own.length))
  const regulars = children.filter((own) => own.length > 1).length
  const problems: Problem[] = []
  if (children.length < MIN_CHILDREN)
    problems.push({
      cause: `The log has ${count(children.length, 'child', 'children')}, and a fit needs at least ${MIN_CHILDREN}`,
      fix:
        children.length === 1
          ? 'Check that a column names the child, or log more children.'
          : 'Log more children.',
    })
  else if (regulars < MIN_CHILDREN)
    problems.push({
      cause: `The log has ${count(regulars, 'child', 'children')} with more than one attempt, and a fit needs at least ${MIN_CHILDREN}`,
      fix: 'Check that a child keeps one id, or log longer sessions.',
    })
  if (attempts < MIN_ATTEMPTS)
    problems.push({
      cause: `The log has ${count(attempts, 'attempt')} with a difficulty, and a fit needs at least ${MIN_ATTEMPTS}`,
      fix: 'Log more play.',
    })
  else if (completions < MIN_COMPLETIONS)
    problems.push({
      cause: `The log has ${count(completions, 'completed level')} with a time, and a fit needs at least ${MIN_COMPLETIONS}`,
      fix: 'Check how quits and durations are read.',
    })
  return problems
}

/** Tukey's far fence, on the logarithm. It never comes closer than a factor of 8, or slow children would be lost. */
function longestPlausible(durations: readonly number[]): number {
  const [low, high] = quantiles(durations, [0.25, 0.75])
  return high! * Math.max(8, (high! / low!) ** 3)
}
