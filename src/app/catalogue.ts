import { game as levels } from '#games/levels/game'
import { levelStorage } from '#games/levels/project/storage'
import { game as mystery } from '#games/mystery/game'
import { schedules } from '#games/mystery/project/schedules'
import { game as sudoku } from '#games/sudoku/game'
import { sudokuRuns } from '#games/sudoku/project/runs'
import { game as table } from '#games/table/game'
import type { Catalogue } from '#project/catalogue'
import { savedChildren, savedRuleSets } from '#simulator/project/collections'

export const catalogue: Catalogue = {
  games: [levels, sudoku, mystery, table],
  storages: [levelStorage],
  collections: [sudokuRuns, schedules, savedChildren, savedRuleSets],
}
