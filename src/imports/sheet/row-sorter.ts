import type { Problem } from '#core/result'
import { count } from '#core/text'
import type { Frame } from './frame'
import { footerKind, isComment, isDecoration, isPlainlyData, isTotal } from './layout'
import type { RawRow, Row } from './records'

const MAX_NOTES = 20

/** What a pass over the rows left out. Both lists stop at a few examples. */
export interface Omissions {
  notes: Problem[]
  faults: Problem[]
  lostRows: number
}

/** Hands on the rows that are data, and accounts for the rest. Projects store its notes, so they quote no cell. */
export function rowSorter(frame: Frame, visit: (row: Row, share: number) => void) {
  const { columns, header, hasMarks, layout } = frame
  const width = columns.length
  const omitted: Omissions = { notes: [...frame.notes], faults: [], lostRows: 0 }
  const skipped = new Set(layout.skipped)
  const { headerLine = 0 } = layout
  const lastSkipped = Math.max(headerLine, ...skipped)
  const footer: Row[] = []
  let passedOver = 0

  function passOver({ line }: Row, what: string): void {
    if (++passedOver > MAX_NOTES) return
    omitted.notes.push({ place: `line ${line}`, cause: `This row is ${what}, so it is left out` })
  }

  function lose(fault: Problem): void {
    if (++omitted.lostRows <= MAX_NOTES) omitted.faults.push(fault)
  }

  function keep(row: Row, share: number): void {
    const { cells, line } = row
    if (cells.length === width) visit(row, share)
    else if (cells.slice(width).every((cell) => cell === '')) {
      visit({ line, cells: columns.map((_, at) => cells[at] ?? '') }, share)
    } else {
      lose({
        place: `line ${line}`,
        cause: `The row has ${count(cells.length, 'cell')} for ${count(width, 'column')}, so it is left out`,
        fix: 'Put quotes around any cell that holds the separator.',
      })
    }
  }

  /** Data follows the rows that were held back, so they were no footer. */
  function keepAfterHeld(row: Row, share: number): void {
    if (footer.length > 0) {
      for (const held of footer.splice(0)) {
        if (width > 2 && footerKind(held, width) === 'remark') passOver(held, 'a heading')
        else keep(held, share)
      }
    }
    keep(row, share)
  }

  function sort(row: Row, share: number): void {
    if (isPlainlyData(row)) keepAfterHeld(row, share)
    else if (isDecoration(row)) return
    else if (isComment(row, width)) passOver(row, 'a comment')
    else if (isTotal(row)) passOver(row, 'a total')
    else if (footerKind(row, width)) footer.push(row)
    else keepAfterHeld(row, share)
  }

  function isHeaderAgain({ cells }: Row): boolean {
    return header?.cells[0] === cells[0] && header!.cells.every((cell, at) => cell === cells[at])
  }

  return {
    add(row: RawRow, share: number): void {
      if (row.line <= lastSkipped && (row.line <= headerLine || skipped.has(row.line))) return
      if (row.fault) lose(row.fault)
      else if (layout.headerLine === undefined) keep(row, share)
      else if (header && isHeaderAgain(row)) passOver(row, 'the header again')
      else if (!hasMarks) sort(row, share)
      else if (row.cells[0]) passOver(row, 'a comment')
      else sort({ line: row.line, cells: row.cells.slice(1) }, share)
    },
    finish(): Omissions {
      const summed = footer.some((row) => footerKind(row, width) === 'summary')
      for (const row of footer) {
        if (footerKind(row, width) === 'doubtful' && !summed) keep(row, 1)
        else passOver(row, 'a summary or remark below the data')
      }
      if (passedOver > MAX_NOTES) {
        omitted.notes.push({ cause: `Left out as no data: ${count(passedOver - MAX_NOTES, 'more row')}` })
      }
      const unlisted = omitted.lostRows - omitted.faults.length
      if (unlisted > 0)
        omitted.faults.push({ cause: `Left out as unreadable: ${count(unlisted, 'more row')}` })
      return omitted
    },
  }
}
