import type { Game } from '#core/game'
import bundled from '../../../public/data/studio/games/sudoku/model.json'
import { sudokuModelSchema, type SudokuModel } from './engine/model'
import { puzzleSchema, type Puzzle } from './engine/puzzle'
import { scoringOf, withScoring } from './engine/scoring'
import { TECHNIQUES } from './engine/techniques'

export const SUDOKU = 'sudoku'

export const BUNDLED_MODEL = bundled as SudokuModel

export type SudokuGame = Game<Puzzle, SudokuModel>

export const game: SudokuGame = {
  id: SUDOKU,
  name: 'Sudoku',
  engineVersion: 2,
  contentSchema: puzzleSchema,
  modelSchema: sudokuModelSchema,
  bundledModel: BUNDLED_MODEL,
  hasGenerator: true,
  gatesBlockShipping: true,
  gateFixes: {
    A2: 'Import a corrected file, or drop the stated solution under Edit.',
    C1: 'To ship such puzzles, widen the clue ranges or the clue tolerance under Model, Game settings.',
  },
  noun: () => 'puzzle',
  mechanics: () => TECHNIQUES,
  ladder: (model) => model.contract.tiers.map(({ id, label, definition }) => ({ id, label, definition })),
  scoring: scoringOf,
  withScoring,
  measureSettings: (model) => model.contract,
  loadExporter: async () => (await import('./engine/exporter')).exporter,
  loadEngine: async () => (await import('./engine/engine')).engine,
}
