import type { Item } from '../../../core/item'
import type { Rubric } from '../../../core/rating'
import { SUDOKU } from '../../../games/sudoku/game'
import type { SudokuModel } from '../../../games/sudoku/model'
import { puzzleSchema, type Puzzle } from '../../../games/sudoku/puzzle'
import { rubricIn } from '../../../project/project'
import { tasksOf } from '../../../workers/pool'
import { useProject } from '../../store/project'

export const sudokuTasks = tasksOf<typeof import('../../../workers/tasks/sudoku')>('sudoku')

export type SudokuRubric = Rubric & { model: SudokuModel }

export function useSudokuRubric(): SudokuRubric {
  return useProject((project) => rubricIn(project, SUDOKU)) as SudokuRubric
}

/** Nothing for content that is not a puzzle at all. */
export function puzzleOf(item: Item): Puzzle | undefined {
  return puzzleSchema.safeParse(item.content).data
}
