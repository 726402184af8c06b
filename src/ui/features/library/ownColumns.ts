import { cellTest, parseCellFilter, type OwnColumn } from '#core/column-filter'
import { cellOfItem, cellsOfItem } from '#core/columns'
import type { Game } from '#core/game'
import type { Item } from '#core/item'
import type { Standing } from '#core/standing'
import { parseClock } from '#imports/sheet/durations'
import { numberColumn } from '#imports/sheet/numbers'
import { fold, hasWords, searchTextOf, wordsOf } from '../../components/search'
import type { TableFilter } from '../../kit/table/useTableModel'

/** Its name in the address, where a vertical bar parts the columns. */
export function ownColumnId({ header }: OwnColumn): string {
  return `cell.${header.replaceAll('%', '%25').replaceAll('|', '%7C')}`
}

/** An end of a range may be written as a cell of the column is, as a plain number, or as a clock time. */
export function rangeEndReader(game: Game, items: readonly Item[], header: string) {
  const plain = numberColumn({ columns: [header], rows: [] }, 0)
  return (end: string): number | undefined => {
    const like = items.find((item) => cellOfItem(game, item, header)?.[1] === end)
    return (
      (like && cellOfItem(game, like, header)?.[2]) ??
      parseClock(end) ??
      plain.read(end.replace(/\s*[%\p{L}]+$/u, ''))
    )
  }
}

export function ownFilter(game: Game, items: readonly Item[], column: OwnColumn): TableFilter<Standing> {
  return {
    id: ownColumnId(column),
    testFor(spelled) {
      const passes = cellTest(parseCellFilter(spelled, column), rangeEndReader(game, items, column.header))
      return ({ item }) => passes(cellOfItem(game, item, column.header))
    },
  }
}

const texts = new WeakMap<Item, string>()

/** A number counts only if it is the whole search, or "level 12" would find every level with 120 coins. */
export function searchTest(game: Game, search: string): (item: Item) => boolean {
  const words = wordsOf(search)
  const whole = search.trim()
  return (item) => {
    const cells = cellsOfItem(game, item)
    let text = texts.get(item)
    if (text === undefined) {
      const worded = cells.filter(([, written, value]) => value === undefined && /\p{L}/u.test(written))
      texts.set(
        item,
        (text = `${searchTextOf(item)}\n${fold(worded.map(([, written]) => written).join('\n'))}`),
      )
    }
    return hasWords(text, words) || cells.some(([, written]) => written === whole)
  }
}
