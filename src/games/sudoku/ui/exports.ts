import type { Item } from '#core/item'
import { blockingFailures } from '#core/promotion'
import type { Rating } from '#core/rating'
import { count, listNames } from '#core/text'
import { itemKey } from '#project/project'
import { readable } from '#ui/components/readable'
import { toast } from '#ui/kit/toast'
import { download } from '#ui/kit/transfer'
import { settledRatings } from '#ui/store/ratings'
import { makeLines, type ExportedPuzzle } from '../engine/formats/write'
import type { Puzzle } from '../engine/puzzle'
import { game } from '../game'
import { puzzleOf, sudokuTasks } from './contract'

export type ExportFormat = 'lines' | 'csv' | 'json'

export async function exportPuzzles(items: readonly Item[], format: ExportFormat): Promise<void> {
  const found = readable(items, 'puzzle', puzzleOf)
  // Other programs expect nothing but cells in a file of lines, so it need not wait for the ratings.
  if (format === 'lines')
    download('puzzles.sdm', makeLines(found.map(({ content }) => content)), 'text/plain')

  const keys = new Set(items.map(itemKey))
  const ratingOf = await settledRatings((item) => keys.has(itemKey(item)))
  const puzzles = found.map(({ item, content }) => exported(item.name, content, ratingOf(item)))
  if (format !== 'lines') {
    const text = await sudokuTasks.run('write', { puzzles, format })
    download(`puzzles.${format}`, text, format === 'csv' ? 'text/csv' : 'application/json')
  }
  const failing = puzzles.flatMap(({ name, failedChecks }) => (failedChecks?.length ? name : []))
  if (failing.length > 0)
    toast(`The file holds ${count(failing.length, 'puzzle')} that cannot ship: ${listNames(failing)}.`, {
      tone: 'warning',
    })
}

function exported(name: string, puzzle: Puzzle, measured: Rating | undefined): ExportedPuzzle {
  if (!measured) return { name, puzzle }
  const { tier, score, mechanics, modelVersion, verdict } = measured
  const rating = tier
    ? { contract_version: modelVersion, tier, highest_technique: mechanics.at(-1), score }
    : undefined
  // A puzzle without one solution is given no further checks.
  const lacksSolution = verdict === 'invalid' || verdict === 'unsolvable'
  const failedChecks = lacksSolution ? ['A1'] : blockingFailures(game, measured).map(({ id }) => id)
  return { name, puzzle, rating, failedChecks }
}
