import { pathOf, withQuery } from '#ui/routing/paths'
import type { Puzzle } from '../engine/puzzle'

/** `steps` and `play` hold the whole puzzle, so a link opens in any project. */
export const sudokuPaths = {
  home: '/sudoku',
  calendar: (date?: string) => pathOf('sudoku', 'calendar', date),
  steps: ({ givens, marks, solution }: Puzzle, step = 0, branch = 0) =>
    withQuery(pathOf('sudoku', 'steps', givens), {
      marks,
      solution,
      step: step || undefined,
      branch: branch || undefined,
    }),
  play: ({ givens }: Puzzle, game?: string) => withQuery(pathOf('sudoku', 'play', givens), { game }),
}
