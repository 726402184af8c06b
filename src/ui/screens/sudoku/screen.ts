import { Grid3x3 } from 'lucide-react'
import { lazy } from 'react'
import { sudokuPaths } from '../../games/sudoku/paths'
import type { Screen } from '../screen'

export const screen: Screen = {
  routes: ['/sudoku/:mode?/:givens?'],
  Component: lazy(() => import('./SudokuScreen')),
  rail: { label: 'Sudoku', icon: Grid3x3, href: sudokuPaths.home, group: 'games', order: 0 },
}
