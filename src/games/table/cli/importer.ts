import { Option } from 'commander'
import { sampleOf, type Importer } from '#cli/importer'
import { readingFlags } from '#cli/reading'
import { fail, ok } from '#core/result'
import type { Draft } from '#project/edit'
import { addGame } from '#project/edits/games'
import { itemsOf } from '#project/project'
import { recipesIn } from '#project/recipes'
import { readLevelSheet } from '../engine/read'
import { game } from '../game'
import { importSheet } from '../project/edits'
import { heldGame } from '../project/held-games'
import { FIELDS, idFlag, levelSettings, rateWithHint, type LevelFlags } from './reading'

export const importer: Importer<LevelFlags & { keepTracks?: boolean }> = {
  game,
  holds: 'a sheet',
  flags: [
    new Option('--recipe <file>', 'how to read a sheet or JSON levels, if the guess is wrong'),
    ...readingFlags(FIELDS),
    idFlag(),
    new Option('--keep-tracks', "put none of a sheet's new levels into the main track"),
  ],
  chooseFiles: () => [],

  async recognises(files) {
    const [path = '', bytes] = [...files][0] ?? []
    if (/\.(csv|tsv|xlsx?|jsonl|ndjson)$/i.test(path)) return true
    if (!bytes || /\.(?!txt$)\w+$/i.test(path)) return false
    // Plain text may hold anything, so it must have a header of ids, and numbers in most rows.
    const sample = sampleOf(bytes)
    if (/^\s*[[{]/.test(sample)) return false
    const sheet = await readLevelSheet(sample.startsWith('PK\x03') ? bytes : sample)
    if (!sheet.ok || !sheet.value.model.identity?.id) return false
    const { levels, faults } = sheet.value
    const withNumbers = levels.filter(({ content }) => content.cells.some((cell) => cell[2] !== undefined))
    return 2 * withNumbers.length > levels.length + faults.length
  },

  alsoReads: (files) => [...files.keys()].some((path) => /\.json$/i.test(path)),

  async read({ files }, project, gameId, flags) {
    const [bytes, another] = files.values()
    if (!bytes || another)
      return fail({ cause: 'A game is made from one sheet', fix: 'Name that file alone.' })
    const held = project.games.has(gameId) ? heldGame(project, gameId) : undefined
    const read = await readLevelSheet(bytes, {
      settings: await levelSettings(flags, held?.model),
      kept: flags.recipe ? [] : held?.levels.length ? held.recipes : recipesIn(project, gameId),
      model: held?.model,
      held: held?.levels,
      played: held?.played,
    })
    if (!read.ok) return read
    const sheet = read.value
    const rated = rateWithHint(sheet)
    if (!rated.ok) return rated

    const { levels, model, reading } = sheet
    const edit = (draft: Draft) => {
      if (!held) addGame(draft, { id: gameId, type: game.id, name: gameId, model })
      importSheet(draft, gameId, { levels, model, recipe: reading.recipe, keepTracks: flags.keepTracks })
    }
    const ids = new Set(levels.map(({ id }) => id))
    const missing = itemsOf(project, gameId).filter(({ id }) => !ids.has(id))
    return ok({ edit, missing, reading, faults: rated.value.errors, warnings: sheet.notes })
  },
}
