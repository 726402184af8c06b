import { sampleOf, type Importer } from '#cli/importer'
import { fail, ok } from '#core/result'
import { count, decodeText } from '#core/text'
import type { Draft } from '#project/edit'
import { addGame } from '#project/edits/games'
import { addItems, freeItemId } from '#project/edits/items'
import { itemsOf } from '#project/project'
import { readPuzzles } from '../engine/formats/read'
import { gridOf } from '../engine/identity'
import { faultOf, previewImport } from '../engine/preview'
import { BUNDLED_MODEL, game } from '../game'

const SUDOKU_FILE = /\.(sdm|sdk|sdx|ss|opensudoku)$/i
/** JSON and XML can be read only whole, which is worth it if they start with something like a row. */
const STRUCTURED = /^\s*[[{<]/
const NINE_CELLS = /(([\d.]|null)[\s,"]*){9}/
/** How many files, and puzzles of each, are tried before the input is taken for something else. */
const TRIED = 20

export const importer: Importer<{ encoding?: string }> = {
  game,
  holds: 'sudoku',
  flags: [],
  chooseFiles: (paths) =>
    paths.filter((path) => SUDOKU_FILE.test(path) || /\.(txt|csv|json|xml)$/i.test(path)),

  // No other game's grid is by chance a sudoku with one solution.
  recognises: (files) =>
    [...files].slice(0, TRIED).some(([path, bytes]) => {
      if (SUDOKU_FILE.test(path)) return true
      const sample = sampleOf(bytes)
      const read = readPuzzles(
        STRUCTURED.test(sample) && NINE_CELLS.test(sample) ? decodeText(bytes) : sample,
      )
      return read.ok && read.value.entries.slice(0, TRIED).some((entry) => !faultOf(entry))
    }),

  async read({ files }, project, gameId, { encoding }) {
    const { puzzles, rejections, rejected, repeats, notes, problems } = previewImport(
      [...files].map(([file, bytes]) => ({ file, text: decodeText(bytes, encoding) })),
    )
    const faults = [...problems, ...rejections.map(({ problem }) => problem)]
    if (rejected > rejections.length)
      faults.push({
        cause: `Left out as well: ${count(rejected - rejections.length, 'more puzzle')} with faults`,
      })
    if (puzzles.length === 0) return fail(faults.length > 0 ? faults : { cause: 'No puzzle was found' })

    // A puzzle is known by its grid, as an item keeps its id when its givens are edited.
    const items = itemsOf(project, gameId)
    const held = new Set(items.map(({ content }) => gridOf(content)))
    const given = new Set(puzzles.map(({ content }) => gridOf(content)))
    const added = puzzles
      .filter(({ content }) => !held.has(gridOf(content)))
      .map((puzzle) => ({ ...puzzle, id: freeItemId(project, gameId, puzzle.id) }))
    const edit = (draft: Draft) => {
      if (!project.games.has(gameId))
        addGame(draft, { id: gameId, type: game.id, name: gameId, model: BUNDLED_MODEL })
      addItems(draft, gameId, added)
    }
    const repeated =
      repeats > 0 ? [{ cause: `Left out: ${count(repeats, 'repeat')} of earlier puzzles` }] : []
    const missing = items.filter(({ content }) => !given.has(gridOf(content)))
    return ok({ edit, missing, faults, warnings: [...notes, ...repeated] })
  },
}
