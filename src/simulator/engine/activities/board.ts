import { colourParameters, labyrinthParameters, numberParameters } from '#adaptive/activities'
import type { Hundredths } from '#adaptive/hundredths'
import { ACTIVITIES, type Activity, type RuleSet } from '#adaptive/rules'
import type { Random } from '#core/random'
import { count } from '#core/text'
import { newColourBoard, type ColourBoard } from './colours'
import { newLabyrinth, type Labyrinth } from './labyrinth'
import { newNumberBoard, type NumberBoard } from './numbers'

export type Board = ColourBoard | Labyrinth | NumberBoard

export const ACTIVITY_CHOICES = ['mixed', ...ACTIVITIES] as const
export type ActivityChoice = (typeof ACTIVITY_CHOICES)[number]

/** One difficulty serves all three activities, so a mixed session takes them in turn. Levels count from 0. */
export function activityAt(choice: ActivityChoice, level: number): Activity {
  return choice === 'mixed' ? ACTIVITIES[level % ACTIVITIES.length]! : choice
}

export function newBoard(rules: RuleSet, activity: Activity, difficulty: Hundredths, random: Random): Board {
  switch (activity) {
    case 'colours':
      return newColourBoard(colourParameters(rules, difficulty), random)
    case 'labyrinth':
      return newLabyrinth(labyrinthParameters(rules, difficulty), random)
    case 'numbers':
      return newNumberBoard(numberParameters(rules, difficulty), random)
  }
}

/** The parameters that the difficulty gave this board. */
export function describeBoard(board: Board): string {
  switch (board.activity) {
    case 'colours': {
      const filled = board.pattern.filter((colour) => colour !== undefined).length
      return `${board.gridSize} × ${board.gridSize} grid, ${count(board.colourCount, 'colour')}, ${filled} filled`
    }
    case 'labyrinth':
      return `${count(board.forks.length, 'decision point')}, paths ${board.pathWidth} wide`
    case 'numbers':
      return `Numbers from 1 to ${board.range}`
  }
}
