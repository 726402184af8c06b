import { contentOf } from '#core/game'
import type { Item } from '#core/item'
import type { Rubric } from '#core/rating'
import { rubricFor, type Project } from '#project/project'
import { useProject } from '#ui/store/project'
import { useLiveTask } from '#ui/store/useTask'
import { tasksOf } from '#workers/pool'
import { type Puzzle } from '../engine/puzzle'
import { game, SUDOKU, type SudokuGame } from '../game'

export const sudokuTasks = tasksOf('sudoku')

export type SudokuRubric = Rubric<SudokuGame>

export function useSudokuRubric(): SudokuRubric {
  return useProject((project) => rubricFor(project, game))
}

/** The report on a grid, which need not be in the project. */
export function useReport(givens: string) {
  const { model } = useSudokuRubric()
  return useLiveTask((options) => sudokuTasks.run('rate', { givens, model }, options), [givens, model])
}

export function itemWith(items: Project['items'], givens: string): Item | undefined {
  return [...items.values()].find(
    (item) => item.game === SUDOKU && (item.content as Partial<Puzzle> | null)?.givens === givens,
  )
}

/** Nothing for content that is not a puzzle at all. */
export function puzzleOf(item: Item): Puzzle | undefined {
  return contentOf(game, item)
}
