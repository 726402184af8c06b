import bundled from '../../../public/data/studio/games/sudoku/model.json'
import type { Game } from '../../core/game'
import { sudokuModelSchema, type SudokuModel } from './model'
import { puzzleSchema } from './puzzle'
import { scoringOf, withScoring } from './scoring'
import { TECHNIQUES } from './techniques'

export const SUDOKU = 'sudoku'

export const BUNDLED_MODEL = bundled as SudokuModel

export const game: Game<SudokuModel> = {
  id: SUDOKU,
  name: 'Sudoku',
  order: 1,
  noun: 'puzzle',
  engineVersion: 1,
  contentSchema: puzzleSchema,
  modelSchema: sudokuModelSchema,
  bundledModel: BUNDLED_MODEL,
  mechanics: TECHNIQUES,
  ladder: (model) => model.contract.tiers.map(({ id, label, definition }) => ({ id, label, definition })),
  scoring: scoringOf,
  withScoring,
  measureSettings: (model) => model.contract,
  loadEngine: async () => (await import('./engine')).engine,
}
