import { BookOpen, CalendarDays, Grid3x3 } from 'lucide-react'
import { preloadable } from '#ui/catalogue/preloading'
import type { Screen } from '#ui/catalogue/screen'
import { SUDOKU } from '../game'
import { sudokuPaths } from './paths'
import { openBook } from './publish/open'

export const screen: Screen = {
  routes: ['/sudoku/:mode?/:givens?'],
  help: 'sudoku',
  ...preloadable(() => import('./pages/SudokuScreen')),
  gameId: SUDOKU,
  rail: { label: 'Sudoku', icon: Grid3x3, href: sudokuPaths.home, group: 'games', order: 0 },
  commands: () => [
    { label: 'Make a sudoku book', icon: BookOpen, keywords: 'pdf print', run: () => openBook() },
    {
      label: 'Sudoku calendar',
      icon: CalendarDays,
      keywords: 'daily schedule',
      href: sudokuPaths.calendar(),
    },
  ],
}
