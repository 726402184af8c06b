import { toHundredths, type Hundredths } from './hundredths.js'
import {
  ACTIVITIES,
  type Activity,
  type ColourParameters,
  type OwnActivity,
  type ParameterValue,
  type RuleSet,
} from './rules.js'

export function isBundledActivity(name: unknown): name is Activity {
  return ACTIVITIES.includes(name as Activity)
}

/** The parameters of the last band that starts at or below the difficulty. The first starts at 0. */
function bandAt<Band extends { from: number }>({ bands }: { bands: Band[] }, difficulty: Hundredths) {
  const { from: _, ...parameters } = bands.filter(({ from }) => toHundredths(from) <= difficulty).pop()!
  return parameters
}

export function colourParameters({ activities }: RuleSet, difficulty: Hundredths): ColourParameters {
  return bandAt(activities.colours, difficulty)
}

export function labyrinthParameters({ activities: { labyrinth } }: RuleSet, difficulty: Hundredths) {
  const decisionPoints = labyrinth.basePoints + Math.floor((difficulty * labyrinth.pointsPerDifficulty) / 100)
  return { decisionPoints, ...bandAt(labyrinth, difficulty) }
}

export function numberParameters({ activities }: RuleSet, difficulty: Hundredths) {
  return bandAt(activities.numbers, difficulty)
}

export const ownParameters: (activity: OwnActivity, difficulty: Hundredths) => Parameters = bandAt

type Parameters = Record<string, ParameterValue>

/** Each activity's table: the three bundled ones, then the designer's own. */
export function activitiesOf({ activities }: RuleSet): OwnActivity[] {
  return [...ACTIVITIES.map((name) => ({ ...activities[name], name })), ...(activities.own ?? [])]
}

export function parametersOf(rules: RuleSet, activity: OwnActivity, difficulty: Hundredths): Parameters {
  return activity.name === 'labyrinth' ? labyrinthParameters(rules, difficulty) : bandAt(activity, difficulty)
}
