import type { Catalogue } from '#core/game'
import { game as levels } from '#games/levels/game'
import { game as mystery } from '#games/mystery/game'
import { game as own } from '#games/own/game'
import { game as sudoku } from '#games/sudoku/game'
import { game as table } from '#games/table/game'

export const catalogue: Catalogue = [levels, sudoku, mystery, own, table]
