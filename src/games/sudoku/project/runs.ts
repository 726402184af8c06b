import { defineCollection } from '#project/collection'
import { runSchema } from '../engine/play/run'

export const sudokuRuns = defineCollection('sudoku-runs', runSchema)
