import type { Item } from '#core/item'
import { itemsOf, type Project } from '#project/project'
import { SUDOKU } from '../../game'
import { sudokuTasks } from '../contract'

const knownKeys = new WeakMap<Item, string>()

/** The library's puzzles by `puzzleKey`. Of two that repeat each other, it holds the first. */
export async function heldPuzzles(project: Project): Promise<Map<string, Item>> {
  const items = itemsOf(project, SUDOKU)
  const unknown = items.filter((item) => !knownKeys.has(item))
  if (unknown.length > 0) {
    const keys = await sudokuTasks.run('keys', { contents: unknown.map(({ content }) => content) })
    unknown.forEach((item, at) => knownKeys.set(item, keys[at]!))
  }
  return new Map(items.toReversed().map((item) => [knownKeys.get(item)!, item]))
}
