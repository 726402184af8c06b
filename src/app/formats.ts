import { levelStorage } from '#games/levels/project/storage'
import { schedules } from '#games/mystery/project/schedules'
import { mapImages } from '#games/own/project/images'
import { calendars } from '#games/sudoku/project/calendars'
import { sudokuRuns } from '#games/sudoku/project/runs'
import type { Formats } from '#project/files/formats'
import { savedChildren, savedPopulations, savedRuleSets } from '#simulator/project/collections'
import { catalogue } from './catalogue'

/** Only workers and the command line read files, so the page does not load this. */
export const formats: Formats = {
  catalogue,
  storages: [levelStorage],
  collections: [sudokuRuns, calendars, schedules, savedChildren, savedPopulations, savedRuleSets, mapImages],
}
