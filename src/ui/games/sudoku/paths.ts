import type { Puzzle } from '../../../games/sudoku/puzzle'
import { pathOf, withQuery } from '../../shell/paths'

/** These hold the whole puzzle, so a link opens in any project. */
export const sudokuPaths = {
  home: '/sudoku',
  steps: ({ givens, marks }: Puzzle, step = 0) =>
    withQuery(pathOf('sudoku', 'steps', givens), { marks, step: step || undefined }),
  play: ({ givens }: Puzzle) => pathOf('sudoku', 'play', givens),
}
