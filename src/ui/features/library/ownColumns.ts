import { cellTest, parseCellFilter, type OwnColumn } from '#core/column-filter'
import { cellOfItem, cellsOfItem, type Cell } from '#core/columns'
import type { Game } from '#core/game'
import type { Item } from '#core/item'
import type { Standing } from '#core/standing'
import { readerLike } from '#imports/sheet/like-cells'
import { fold, hasWords, searchTextOf, wordsOf } from '../../components/search'
import type { TableFilter } from '../../kit/table/useTableModel'

/** Its name in the address, where a vertical bar parts the columns. */
export function ownColumnId({ header }: OwnColumn): string {
  return `cell.${header.replaceAll('%', '%25').replaceAll('|', '%7C')}`
}

/** A sheet that the studio exported has a tier and a score of its own, which must not pass for the measured ones. */
export function ownLabel({ header }: OwnColumn): string {
  return /^(tier|score|class)$/i.test(header) ? `${header} (in your file)` : header
}

/** The item's cell, which is empty where it lacks the column. A date's number is its day. */
export function ownCell(game: Game, item: Item, { header, readDate }: OwnColumn): Cell {
  const cell = cellOfItem(game, item, header) ?? [header, '']
  return readDate ? [header, cell[1], readDate(cell[1])] : cell
}

/** Reads the end of a range as the column's cells were read. */
export function rangeEndReader({ header, readDate }: OwnColumn, cells: readonly Cell[]) {
  return readDate ?? readerLike(header, cells)
}

export function ownFilter(game: Game, items: readonly Item[], column: OwnColumn): TableFilter<Standing> {
  return {
    id: ownColumnId(column),
    testFor(spelled) {
      const filter = parseCellFilter(spelled, column)
      const cells = 'values' in filter ? [] : items.map((item) => ownCell(game, item, column))
      const passes = cellTest(filter, rangeEndReader(column, cells))
      return ({ item }) => passes(ownCell(game, item, column))
    },
  }
}

const texts = new WeakMap<Item, string>()

/** A number counts only if it is the whole search, or "level 12" would find every level with 120 coins. */
export function searchTest(game: Game, search: string): (item: Item) => boolean {
  const words = wordsOf(search)
  const whole = search.trim()
  // As "2024-03" or "03.2024" is of a date.
  const isPart = /\d[-/]\d|\d\.(19|20)\d\d$/.test(whole)
  return (item) => {
    const cells = cellsOfItem(game, item)
    let text = texts.get(item)
    if (text === undefined) {
      const worded = cells.filter(([, written, value]) =>
        (value === undefined ? /\p{L}/u : /^\D+$/).test(written),
      )
      texts.set(
        item,
        (text = `${searchTextOf(item)}\n${fold(worded.map(([, written]) => written).join('\n'))}`),
      )
    }
    return (
      hasWords(text, words) ||
      cells.some(([, written]) => (isPart ? written.includes(whole) : written === whole))
    )
  }
}
