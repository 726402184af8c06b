import { Option } from 'commander'
import { sampleOf, type Importer } from '#cli/importer'
import { sheetFlags, sheetOptions, type SheetFlags } from '#cli/sheet'
import { fail, ok } from '#core/result'
import { encodeText } from '#core/text'
import type { Draft } from '#project/edit'
import { addGame } from '#project/edits/games'
import { itemsOf, rubricFor } from '#project/project'
import { readLevelSheet } from '../engine/levels'
import { compareLevels } from '../engine/revision'
import { game } from '../game'
import { importSheet } from '../project/edits'
import { modelFor, rateSheet, unscoredNote } from '../project/sheet-rating'

export const importer: Importer<SheetFlags & { id?: string }> = {
  game,
  holds: 'a sheet',
  flags: [...sheetFlags(), new Option('--id <column>', "the sheet's column of ids, if the guess is wrong")],
  chooseFiles: () => [],

  async recognises(files) {
    const [path = '', bytes] = [...files][0] ?? []
    if (/\.(csv|tsv|xlsx?)$/i.test(path)) return true
    if (!bytes || /\.(?!txt$)\w+$/i.test(path)) return false
    // Plain text may hold anything, so it must have a header of ids, and numbers in most rows.
    const sample = sampleOf(bytes)
    const isWorkbook = sample.startsWith('PK\x03')
    const sheet = await readLevelSheet(isWorkbook ? bytes : encodeText(sample))
    if (!sheet.ok || !sheet.value.identity.id) return false
    const { levels, faults } = sheet.value
    const withNumbers = levels.filter(({ content }) => content.cells.some((cell) => cell[2] !== undefined))
    return 2 * withNumbers.length > levels.length + faults.length
  },

  async read({ files }, project, gameId, flags) {
    const [bytes, another] = files.values()
    if (!bytes || another)
      return fail({ cause: 'A game is made from one sheet', fix: 'Name that file alone.' })
    const held = project.games.has(gameId) ? rubricFor(project, game, gameId).model : undefined
    // A game that has only had playtest data has no metrics to keep.
    const kept = held?.metrics.length ? held : undefined
    const options = { ...sheetOptions(flags), identity: { id: flags.id }, earlier: held?.identity }
    const sheet = await readLevelSheet(bytes, options)
    if (!sheet.ok) return sheet
    const model = modelFor(sheet.value, kept)
    if (!model.ok) return model

    const { levels } = sheet.value
    const { warnings, errors } = rateSheet(sheet.value, model.value)
    const unscored = kept ? [] : unscoredNote(sheet.value, model.value).map((cause) => ({ cause }))
    const edit = (draft: Draft) => {
      if (!held) addGame(draft, { id: gameId, type: game.id, name: gameId, model: model.value })
      importSheet(draft, gameId, { levels, model: model.value })
    }
    const { missing } = compareLevels(itemsOf(project, gameId), levels)
    return ok({ edit, missing, faults: errors, warnings: [...unscored, ...warnings] })
  },
}
