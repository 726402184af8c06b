import { cellOfItem, headersOf, type Cell } from './columns'
import type { Game } from './game'
import type { Item } from './item'
import { numberInCell, readTargets, type TargetMeasure } from './target-curve'

export interface TargetColumn {
  column: string
  /** A guess, from its header and its cells. */
  measure: TargetMeasure
  /** Its header says that it holds what is intended. */
  isLikely: boolean
}

const INTENDED = /\b(target|tgt|intended|planned|desired|expected|goal|aim)/
const WINS = /\b(win|wins|winrate|wr|pass|clear|success|completion)\b/
const SCORES = /\b(score|diff|difficulty|rating|hardness)\b/

/** The columns in which most filled cells are numbers from 0 to 100. The likely ones come first. */
export function targetColumns(game: Game, items: readonly Item[]): TargetColumn[] {
  const columns = headersOf(game, items).flatMap((column) => {
    const cells = items.map((item) => cellOfItem(game, item, column)).filter((cell) => cell?.[1].trim())
    const words = column.replace(/([a-z])([A-Z])|[_\d]/g, '$1 $2').toLowerCase()
    const measure = measureOf(words, cells)
    const readable = readTargets(cells, measure).filter((value) => value !== undefined)
    return 2 * readable.length > cells.length ? { column, measure, isLikely: INTENDED.test(words) } : []
  })
  return columns.sort((a, b) => Number(b.isLikely) - Number(a.isLikely))
}

function measureOf(words: string, cells: readonly (Cell | undefined)[]): TargetMeasure {
  if (WINS.test(words)) return 'winRate'
  if (SCORES.test(words)) return 'score'
  const shares = cells.filter((cell) => cell?.[1].includes('%') || (numberInCell(cell) ?? Infinity) <= 1)
  return words.includes('%') || 2 * shares.length > cells.length ? 'winRate' : 'score'
}
