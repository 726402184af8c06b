import { runSchema } from '../../games/sudoku/play/run'
import { defineCollection } from '../collection'

export const collection = defineCollection('sudoku-runs', runSchema)
