// A cell that was edited in the studio keeps the sheet's own beside it, to go back to and to compare a newer sheet with.
import type { Problem } from '#core/result'
import { count, excerpt } from '#core/text'
import { quoted } from '#imports/sheet/columns'
import { cellUnder } from './columns'
import { cellsOf, sheetCellsOf, type Cell, type Level, type RowContent } from './content'
import type { Held } from './revision'

const MAX_NAMED = 4

/** Whether two cells say the same, however they spell a number. */
function saysSame([, text, value]: Cell, [, otherText, otherValue]: Cell): boolean {
  return text === otherText || (value !== undefined && value === otherValue)
}

/** Putting back what the sheet has ends the edit, and gives the very content that was imported. */
export function withCell({ sheetCells: earlier = [], ...row }: RowContent, cell: Cell): RowContent {
  const isIt = ([header]: Cell) => header === cell[0]
  const original = earlier.find(isIt) ?? row.cells.find(isIt)
  if (!original) return { ...row, ...(earlier.length > 0 && { sheetCells: earlier }) }
  const isBack = saysSame(original, cell)
  const cells = row.cells.map((each) => (isIt(each) ? (isBack ? original : cell) : each))
  const kept = [...earlier.filter((each) => !isIt(each)), ...(isBack ? [] : [original])]
  const sheetCells = cells.flatMap(([header]) => kept.filter(([name]) => name === header))
  return { ...row, cells, ...(sheetCells.length > 0 && { sheetCells }) }
}

/** A level as its sheet had it. */
export function asImported(level: Held): Held {
  const originals = sheetCellsOf(level.content)
  if (originals.length === 0) return level
  return {
    ...level,
    content: originals.reduce(withCell, { cells: cellsOf(level.content), sheetCells: originals }),
  }
}

/**
 * A newer sheet's levels with the edits that still stand, and a note on what becomes of each. An edit stands while
 * the sheet has not changed that cell. `read` gives a text's number under the new reading.
 */
export function keepEdits<L extends Level>(
  levels: readonly L[],
  held: readonly Held[],
  read: (column: string, text: string) => number | undefined,
): { levels: L[]; notes: Problem[] } {
  const edited = new Map(
    held.flatMap(({ id, content }) => (sheetCellsOf(content).length > 0 ? [[id, content]] : [])),
  )
  const [replaced, kept, adopted]: [string[], string[], string[]] = [[], [], []]
  const shown = (text: string) => excerpt(text) || 'empty'
  const merged = levels.map((level) => {
    const before = edited.get(level.id)
    let { content } = level
    for (const original of sheetCellsOf(before)) {
      const edit = cellUnder(cellsOf(before), original[0]) ?? original
      const now = cellUnder(content.cells, original[0])
      const name = `${quoted(original[0])} of ${quoted(level.name)}`
      if (now && saysSame(now, edit)) adopted.push(name)
      else if (now && saysSame(now, original)) {
        const value = read(now[0], edit[1]) ?? edit[2]
        content = withCell(content, value === undefined ? [now[0], edit[1]] : [now[0], edit[1], value])
        kept.push(`${name} stays ${shown(edit[1])}, not ${shown(now[1])}`)
      } else
        replaced.push(
          `${name}, edited to ${shown(edit[1])}, ${now ? `becomes ${shown(now[1])}` : 'goes with its column'}`,
        )
    }
    return content === level.content ? level : { ...level, content }
  })
  const notes = [
    ...noteOn(replaced, (cells) => `The sheet has changed ${cells}, and its own value wins`),
    ...noteOn(
      kept,
      (cells) => `This keeps ${cells}, where the sheet has not changed`,
      'To take the sheet’s values, revert the cells in the library.',
    ),
    ...noteOn(adopted, (cells) => `The sheet now agrees with ${cells}`),
  ]
  return { levels: merged, notes }
}

function noteOn(cells: readonly string[], say: (cells: string) => string, fix?: string): Problem[] {
  if (cells.length === 0) return []
  const named = [
    ...cells.slice(0, MAX_NAMED),
    ...(cells.length > MAX_NAMED ? [`and ${cells.length - MAX_NAMED} more`] : []),
  ]
  return [{ cause: `${say(`${count(cells.length, 'cell')} that you edited`)}: ${named.join('; ')}`, fix }]
}
