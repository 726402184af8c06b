import { sampleOf, type Importer } from '#cli/importer'
import { fail, ok } from '#core/result'
import { decodeText } from '#core/text'
import type { Draft } from '#project/edit'
import { addGame } from '#project/edits/games'
import { addItems, freeItemId } from '#project/edits/items'
import { itemsOf } from '#project/project'
import { originOf } from '../engine/formats/origin'
import { readPuzzles } from '../engine/formats/read'
import { PUZZLE_FILE } from '../engine/formats/sniff'
import { puzzleKey } from '../engine/identity'
import { faultOf, previewImport } from '../engine/preview'
import { againstLibrary, asNewItem, repeatOfItem } from '../engine/repeats'
import { BUNDLED_MODEL, game } from '../game'
import { restateSolutions } from '../project/solutions'

/** JSON can be read only whole, which is worth it if it starts with something like a row. */
const STRUCTURED = /^\s*[[{]/
const NINE_CELLS = /(([\d.]|null)[\s,"]*){9}/
/** How many files, and puzzles of each, are tried before the input is taken for something else. */
const TRIED = 20

export const importer: Importer<{ encoding?: string }> = {
  game,
  holds: 'sudoku',
  flags: [],
  chooseFiles: (paths) =>
    paths.filter((path) => PUZZLE_FILE.test(path) || /\.(txt|csv|tsv|json|jsonl|ndjson|xml)$/i.test(path)),

  // No other game's grid is by chance a sudoku with one solution.
  recognises: (files) =>
    [...files].slice(0, TRIED).some(([path, bytes]) => {
      if (PUZZLE_FILE.test(path)) return true
      const sample = sampleOf(bytes)
      const read = readPuzzles(
        STRUCTURED.test(sample) && NINE_CELLS.test(sample) ? decodeText(bytes) : sample,
      )
      return read.ok && read.value.entries.slice(0, TRIED).some((entry) => !faultOf(entry))
    }),

  async read({ files }, project, gameId, { encoding }) {
    const { puzzles, rejections, repeats, notes, problems } = previewImport(
      [...files].map(([file, bytes]) => ({ file, text: decodeText(bytes, encoding) })),
    )
    const faults = [...problems, ...rejections.map(({ problem }) => problem)]
    if (puzzles.length === 0) return fail(faults.length > 0 ? faults : { cause: 'No puzzle was found' })

    // A puzzle is known by its grid in any disguise, as an item keeps its id when its givens are edited.
    const keyed = itemsOf(project, gameId).map((item) => [puzzleKey(item.content), item] as const)
    const { fresh, held } = againstLibrary(puzzles, new Map(keyed.toReversed()))
    const added = fresh.map((found) => ({ ...asNewItem(found), id: freeItemId(project, gameId, found.id) }))
    const edit = (draft: Draft) => {
      if (!project.games.has(gameId))
        addGame(draft, { id: gameId, type: game.id, name: gameId, model: BUNDLED_MODEL })
      addItems(draft, gameId, added)
      restateSolutions(
        draft,
        held.filter(({ restatesSolution }) => restatesSolution),
      )
    }
    // A file that is imported again repeats its own puzzles, which is nothing to warn of.
    const fromElsewhere = held.filter(
      ({ found, item, isDisguised }) => isDisguised || originOf(item)?.file !== found.file,
    )
    const given = new Set(puzzles.map(({ key }) => key))
    const missing = keyed.flatMap(([key, item]) => (given.has(key) ? [] : item))
    return ok({ edit, missing, faults, warnings: [...notes, ...repeats, ...fromElsewhere.map(repeatOfItem)] })
  },
}
