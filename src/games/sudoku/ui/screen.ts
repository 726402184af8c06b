import { Grid3x3 } from 'lucide-react'
import { lazy } from 'react'
import type { Screen } from '#ui/catalogue/screen'
import { SUDOKU } from '../game'
import { sudokuPaths } from './paths'

export const screen: Screen = {
  routes: ['/sudoku/:mode?/:givens?'],
  Component: lazy(() => import('./pages/SudokuScreen')),
  gameId: SUDOKU,
  rail: { label: 'Sudoku', icon: Grid3x3, href: sudokuPaths.home, group: 'games', order: 0 },
}
