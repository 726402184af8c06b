import { pathOf, withQuery } from '#ui/routing/paths'
import type { Puzzle } from '../engine/puzzle'

/** These hold the whole puzzle, so a link opens in any project. */
export const sudokuPaths = {
  home: '/sudoku',
  steps: ({ givens, marks, solution }: Puzzle, step = 0) =>
    withQuery(pathOf('sudoku', 'steps', givens), { marks, solution, step: step || undefined }),
  play: ({ givens }: Puzzle) => pathOf('sudoku', 'play', givens),
}
