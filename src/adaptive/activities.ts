import { toHundredths, type Hundredths } from './hundredths.js'
import {
  ACTIVITIES,
  type Activity,
  type ColourParameters,
  type OwnActivity,
  type ParameterValue,
  type RuleSet,
} from './rules.js'

export function isBundledActivity(name: string): name is Activity {
  return ACTIVITIES.some((activity) => activity === name)
}

/** The last band that starts at or below the difficulty. The first starts at 0. */
function bandAt<Band extends { from: number }>(bands: readonly Band[], difficulty: Hundredths): Band {
  return bands.filter(({ from }) => toHundredths(from) <= difficulty).pop()!
}

export function colourParameters({ activities }: RuleSet, difficulty: Hundredths): ColourParameters {
  const { gridSize, colourCount, fewestFilled, mostFilled } = bandAt(activities.colours.bands, difficulty)
  return { gridSize, colourCount, fewestFilled, mostFilled }
}

export function labyrinthParameters({ activities }: RuleSet, difficulty: Hundredths) {
  const { basePoints, pointsPerDifficulty, bands } = activities.labyrinth
  return {
    decisionPoints: basePoints + Math.floor((difficulty * pointsPerDifficulty) / 100),
    pathWidth: bandAt(bands, difficulty).pathWidth,
  }
}

export function numberParameters({ activities }: RuleSet, difficulty: Hundredths) {
  return { range: bandAt(activities.numbers.bands, difficulty).range }
}

export function ownParameters(
  { bands }: OwnActivity,
  difficulty: Hundredths,
): Record<string, ParameterValue> {
  const { from: _, ...parameters } = bandAt(bands, difficulty)
  return parameters
}

/** Each activity's parameters by its name: the three bundled ones, then the designer's own. */
export function allParameters(
  rules: RuleSet,
  difficulty: Hundredths,
): Map<string, Record<string, ParameterValue>> {
  return new Map<string, Record<string, ParameterValue>>([
    ['colours', { ...colourParameters(rules, difficulty) }],
    ['labyrinth', labyrinthParameters(rules, difficulty)],
    ['numbers', numberParameters(rules, difficulty)],
    ...(rules.activities.own ?? []).map((own) => [own.name, ownParameters(own, difficulty)] as const),
  ])
}
