import type { Item } from '#core/item'
import { itemKey } from '#project/project'
import { readable } from '#ui/components/readable'
import { download } from '#ui/kit/transfer'
import { settledRatings } from '#ui/store/ratings'
import { makeLines, type ExportedPuzzle } from '../engine/formats/write'
import { puzzleOf, sudokuTasks } from './contract'

export type ExportFormat = 'lines' | 'csv' | 'json'

export async function exportPuzzles(items: readonly Item[], format: ExportFormat): Promise<void> {
  const found = readable(items, 'puzzle', puzzleOf)
  if (format === 'lines')
    return download('puzzles.sdm', makeLines(found.map(({ content }) => content)), 'text/plain')

  const keys = new Set(items.map(itemKey))
  const ratingOf = await settledRatings((item) => keys.has(itemKey(item)))
  const puzzles = found.map(({ item, content: puzzle }): ExportedPuzzle => {
    const { tier, score, mechanics, modelVersion = '' } = ratingOf(item) ?? {}
    const rating = tier
      ? { contract_version: modelVersion, tier, highest_technique: mechanics?.at(-1), score }
      : undefined
    return { name: item.name, puzzle, rating }
  })
  const text = await sudokuTasks.run('write', { puzzles, format })
  download(`puzzles.${format}`, text, format === 'csv' ? 'text/csv' : 'application/json')
}
