import { toHundredths, type Hundredths } from '../hundredths'
import type { RuleSet } from '../rules'

/** The last band that starts at or below the difficulty. The first starts at 0. */
function bandAt<Band extends { from: number }>(bands: readonly Band[], difficulty: Hundredths): Band {
  return bands.findLast(({ from }) => toHundredths(from) <= difficulty)!
}

export function colourParameters({ activities }: RuleSet, difficulty: Hundredths) {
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
