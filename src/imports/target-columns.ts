import { cellOfItem, headersOf, type Cell } from '#core/columns'
import type { Game } from '#core/game'
import type { Item } from '#core/item'
import { MAX_SCORE } from '#core/scoring'
import type { TargetMeasure } from '#core/target-curve'
import { headerWords } from './sheet/columns'
import { ATTEMPTS, LOSSES, numberInCell, readTargets } from './target-cells'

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

/** What is left of a header that states an intent, once the word for that and any scale are taken out. */
const DIFFICULTY =
  /^(level)?(diff|difficulty|hardness|curve|score|wr|win|(attempts|tries)per(win|success)|(win|pass|clear|success|completion|fail|failure|loss)(rate|ratio|chance|probability))(score|rating|curve)?$/

/** Whether a column says how hard its levels are meant to be. A "Target score" of 5,000 is points to earn, and does not. */
export function statesIntent(header: string, values: readonly number[]): boolean {
  const words = headerWords(header).split(' ')
  const rest = words.filter((word) => !INTENDED.test(word) && !/^(\d+|%|pct|percent|to|of)$/.test(word))
  return (
    words.some((word) => INTENDED.test(word)) &&
    DIFFICULTY.test(rest.join('').replace('%', '')) &&
    values.filter((value) => value > MAX_SCORE).length <= values.length / 10
  )
}

/** The columns in which most filled cells are numbers from 0 to 100. The likely ones come first. */
export function targetColumns(game: Game, items: readonly Item[]): TargetColumn[] {
  const columns = headersOf(game, items).flatMap((column) => {
    const cells = items.map((item) => cellOfItem(game, item, column)).filter((cell) => cell?.[1].trim())
    const words = headerWords(column)
    const measure = measureOf(words, cells)
    const readable = readTargets(column, cells, measure).filter((value) => value !== undefined)
    return 2 * readable.length > cells.length ? { column, measure, isLikely: INTENDED.test(words) } : []
  })
  return columns.sort((a, b) => Number(b.isLikely) - Number(a.isLikely))
}

function measureOf(words: string, cells: readonly (Cell | undefined)[]): TargetMeasure {
  if ([WINS, LOSSES, ATTEMPTS].some((sign) => sign.test(words))) return 'winRate'
  if (SCORES.test(words)) return 'score'
  const shares = cells.filter((cell) => cell?.[1].includes('%') || (numberInCell(cell) ?? Infinity) <= 1)
  return words.includes('%') || 2 * shares.length > cells.length ? 'winRate' : 'score'
}
