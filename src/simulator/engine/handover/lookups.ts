// Test vectors for what needs no session: hints, long pauses, quit bands and each activity's parameters.
import { activitiesOf, parametersOf } from '#adaptive/activities'
import { idleHint, longPausesIn, mistakeFrequency, mistakeHint, openingHint } from '#adaptive/hints'
import { toFraction, toHundredths, type Hundredths } from '#adaptive/hundredths'
import type { OwnActivity, RuleSet } from '#adaptive/rules'
import { sameJson } from '#core/json'
import { quitBand } from '../measures'
import { MILLISECOND, nudged } from './moves'

const BAND_ATTEMPTS = 1000

const ascending = (values: number[]) => [...new Set(values)].sort((a, b) => a - b)

export function lookupsOf(rules: RuleSet) {
  const { hints, pause, quit } = rules
  const idleEdges = [
    hints.gentleAfter,
    hints.specificAfter,
    hints.verySpecificAfter,
    pause.seconds,
    2 * pause.seconds,
  ]
  const quitEdge = Math.round(quit.frustratedOver * BAND_ATTEMPTS)
  return {
    idleHints: ascending(idleEdges.flatMap((edge) => [nudged(edge, -MILLISECOND), edge])).map((seconds) => ({
      seconds,
      expected: { level: idleHint(rules, seconds)?.level ?? null, longPauses: longPausesIn(rules, seconds) },
    })),
    mistakeHints: [hints.atMistake - 1, hints.atMistake, hints.atMistake + 1].map((mistakes) => ({
      mistakes,
      expected: { level: mistakeHint(rules, mistakes)?.level ?? null },
    })),
    openingHints: histories(rules).map((mistakes) => ({
      mistakes,
      expected: {
        cause: openingHint(rules, mistakes)?.cause ?? null,
        meanMistakes: mistakeFrequency(rules, mistakes),
      },
    })),
    quitBands: ascending([0, 1, quitEdge - 1, quitEdge, quitEdge + 1])
      .filter((quits) => quits >= 0 && quits <= BAND_ATTEMPTS)
      .map((quits) => ({
        attempts: BAND_ATTEMPTS,
        quits,
        expected: { band: quitBand(rules, quits, BAND_ATTEMPTS) },
      })),
    parameters: activitiesOf(rules).flatMap((activity) =>
      edgesOf(rules, activity).map((difficulty) => ({
        activity: activity.name,
        difficulty: toFraction(difficulty),
        expected: parametersOf(rules, activity, difficulty),
      })),
    ),
  }
}

export type Lookups = ReturnType<typeof lookupsOf>

function histories(rules: RuleSet): number[][] {
  const { atMistake, frequencyAttempts, frequencyOver } = rules.hints
  // One bad level that lifts the mean for exactly as long as it is counted.
  const outlier = Math.floor(frequencyOver * (frequencyAttempts + 1)) + 1
  const faded = [frequencyAttempts - 1, frequencyAttempts].map((since) => [
    outlier,
    ...Array<number>(since).fill(0),
  ])
  const { under, over } = nearestMeans(rules)
  return [[], [atMistake - 1], [atMistake], [atMistake, 0], under, over, ...faded].filter(
    (history) => history !== undefined,
  )
}

/** The histories whose means lie closest on each side of `frequencyOver`, and whose last level brings no hint. */
export function nearestMeans(rules: RuleSet): { under?: number[]; over?: number[] } {
  const { atMistake, frequencyAttempts, frequencyOver } = rules.hints
  const all = [[], [atMistake - 1]]
  for (let length = 1; length <= frequencyAttempts; length++) {
    for (const total of [-1, 0, 1].map((by) => Math.max(0, Math.round(frequencyOver * length) + by))) {
      const last = Math.min(Math.floor(total / length), atMistake - 1)
      const others = Array.from({ length: length - 1 }, (_, at) =>
        Math.floor((total - last + at) / (length - 1)),
      )
      all.push([...others, last])
    }
  }
  const distance = (history: number[]) => mistakeFrequency(rules, history) - frequencyOver
  all.sort((a, b) => Math.abs(distance(a)) - Math.abs(distance(b)))
  return {
    under: all.find((history) => distance(history) <= 0),
    over: all.find((history) => distance(history) > 0),
  }
}

export function difficultiesWithin({ bounds }: RuleSet): Hundredths[] {
  const [lowest, highest] = [toHundredths(bounds.minimum), toHundredths(bounds.maximum)]
  return Array.from({ length: highest - lowest + 1 }, (_, at) => lowest + at)
}

/** The bounds, and both sides of each change within them. */
function edgesOf(rules: RuleSet, activity: OwnActivity): Hundredths[] {
  const difficulties = difficultiesWithin(rules)
  const values = difficulties.map((difficulty) => parametersOf(rules, activity, difficulty))
  return difficulties.filter(
    (_, at) => !sameJson(values[at], values[at - 1]) || !sameJson(values[at], values[at + 1]),
  )
}
