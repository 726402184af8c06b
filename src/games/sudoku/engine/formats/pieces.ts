// Decides, line by line, what kind of piece starts there. No piece says anything about the format of the next.
import type { Problem } from '#core/result'
import { entryOfCells } from './cells'
import { Collector, type Heading } from './collector'
import { commentedOut, leftOut, type Line, type Piece, type Sink } from './entry'
import { asOneGrid, entryOfRows, gridsIn, isLabel, type GridRow } from './grids'
import { jsonPiece, jsonStart } from './json-text'
import { nameFrom, puzzlesOnLine, runsOnLine } from './lines'
import { partOf } from './record'
import { isRule, rowOf } from './rows'
import { faultOfRecord, opensQuotedField, quotedRecord, readRecord, tableHeadedBy, type Table } from './table'
import { LATER_MARKUP, leavesElementOpen, markupPiece, opensMarkup } from './xml'

/** What qqwing prints around its puzzles. */
export const SOLVER_CHATTER =
  /^(Number of [\w /]+: \d|Difficulty: \w+$|Time: \d|\d+\. Round: |The solution to the|There (is|are) \w+ solutions? |Puzzle (is not possible|has no solution)|No solve |\d+ puzzles? (generated|solved) in)/

const PLAIN_LINE = /^[0-9.]{81}$/
/** What a reply by mail puts before each line. */
const QUOTE_MARKS = /^(>+( |$))+/
const LONE_HEADER = /^"?(puzzles?|quizzes|sep=.)"?,?$/i
const SECTION = /^\[[a-z ]*(puzzle|solution|state|marks|colou?rs?)\]$/i
/** No row of a grid has this many cells, so a longer line was meant as a whole puzzle. */
const LONGEST_ROW = 13
const BAND = 27
const MAX_BLOCK_ROWS = 30 * 9

/** "#12" before a puzzle numbers it. */
export const isComment = (text: string) => /^\s*(#(?!\d+\b.{81})|\/\/|%)/.test(text)

/** Reads every format, in any mix, and holds no more than one piece at a time. */
export class PieceReader {
  private readonly collector: Collector
  /** Puts the rows above before whatever another piece holds. */
  private readonly sink: Sink
  private open: { piece: Piece; lines: Line[]; length: number } | undefined
  private rows: GridRow[] = []
  private table: Table | undefined
  private markup: 'within an element' | 'between elements' | undefined

  constructor(sink: Sink) {
    const collector = (this.collector = new Collector(sink))
    this.sink = {
      entry: (entry, span) => {
        this.endRows()
        if (span.format !== 'table' && span.format !== 'line') this.table = undefined
        collector.entry(entry, span)
      },
      note: (problem) => collector.note(problem),
    }
  }

  /** The piece that is not whole yet: its first line, and its characters so far. */
  get held(): { line: number; length: number } | undefined {
    return this.open && { line: this.open.lines[0]!.number, length: this.open.length }
  }

  line(text: string, number: number): void {
    if (text.length !== 81 || this.open || !PLAIN_LINE.test(text))
      return this.readAll([{ number, text: this.open && this.markup ? text : text.replace(QUOTE_MARKS, '') }])
    // Nearly every line of a large file is one of these.
    const entry = { place: `line ${number}`, puzzle: { givens: text.replaceAll('.', '0') } }
    this.leaveMarkup()
    this.sink.entry(entry, { format: 'line', first: number, last: number })
  }

  end(): Problem | undefined {
    while (this.open) this.readAll(this.close())
    this.endRows()
    return this.collector.end()
  }

  private readAll(lines: Line[]): void {
    const waiting = lines.reverse()
    for (let line = waiting.pop(); line; line = waiting.pop())
      for (const unread of this.read(line).reverse()) waiting.push(unread)
  }

  /** Gives back what must be read next. */
  private read(line: Line): Line[] {
    const { number, text } = line
    if (this.open) {
      this.open.lines.push(line)
      this.open.length += text.length + 1
      return this.open.piece.wantsMore(text) ? [] : this.close()
    }
    if (opensMarkup(text)) return this.start(this.openMarkup(line), line)
    if (text.trim() !== '') this.leaveMarkup()
    const json = isComment(text) ? -1 : jsonStart(text)
    if (json === 0)
      return this.start(
        jsonPiece(this.sink, (value) => this.leaveOut(value)),
        line,
      )
    const readWhole = (record: Line) => this.readLine(record)
    if (this.table && opensQuotedField(text)) return this.start(quotedRecord(readWhole), line)
    if (this.table && readRecord(line, this.table, this.sink)) return []
    const later = json > 0 || isComment(text) ? json : text.search(LATER_MARKUP)
    if (later > 0) return [text.slice(0, later), text.slice(later)].map((part) => ({ number, text: part }))
    this.readText(line)
    return []
  }

  private start(piece: Piece, line: Line): Line[] {
    this.open = { piece, lines: [], length: 0 }
    return [line]
  }

  private close(): Line[] {
    const { piece, lines } = this.open!
    this.open = undefined
    return piece.read(lines).filter(({ text }) => text !== '')
  }

  private openMarkup(line: Line): Piece {
    if (!this.markup && /^\s*<[?a-z]/i.test(line.text)) this.head({ ...line, opens: ['xml', 'line', 'grid'] })
    this.markup = leavesElementOpen(line.text) ? 'within an element' : 'between elements'
    return markupPiece(this.sink, (cells) => this.readCells(cells))
  }

  /** Markup that has ended with no puzzle in it is left out, whatever follows. */
  private leaveMarkup(): void {
    if (this.markup !== 'between elements') return
    this.markup = undefined
    this.head(undefined)
  }

  private leaveOut(line: Line): void {
    this.endRows()
    this.collector.stateVariants(line)
    this.collector.note(leftOut(line))
  }

  private readLine(line: Line): void {
    if (!this.table || !readRecord(line, this.table, this.sink)) this.readText(line)
  }

  private readText(line: Line): void {
    const text = line.text.trim()
    if (isComment(text)) return this.readComment(line)
    if (SECTION.test(text)) {
      this.endRows()
      return this.collector.section(line)
    }
    if (this.readCells(line) || text === '' || isRule(text) || this.markup === 'within an element') return
    this.endRows()
    if (SOLVER_CHATTER.test(text) || LONE_HEADER.test(text)) return
    const table = tableHeadedBy(line.text)
    this.collector.stateVariants(line)
    const otherwise = this.table && !table ? faultOfRecord(line, this.table) : undefined
    this.head({ ...line, name: nameFrom(text.slice(0, 200)), opens: table && ['table'], otherwise })
    this.table = table ?? this.table
  }

  /** Whether the line holds whole puzzles, or a row of a grid. */
  private readCells(line: Line): boolean {
    const { number, text } = line
    const place = `line ${number}`
    let entries = puzzlesOnLine(text, place)
    const row = entries.length === 0 ? rowOf(text) : undefined
    if (row && row.cells.length <= LONGEST_ROW) return this.addRow({ ...row, ...line })
    if (row?.cells.length === BAND)
      return [0, 9, 18].every((at) => this.addRow({ ...row, ...line, cells: row.cells.slice(at, at + 9) }))
    if (entries.length === 0 && row?.cells.length !== 81) entries = runsOnLine(text, place)
    if (entries.length === 0 && row) entries = [entryOfCells(place, row.cells)]
    for (const entry of entries)
      this.sink.entry(entry, { format: 'line', first: number, last: number, part: partOf(entry, entries) })
    return entries.length > 0
  }

  private readComment(line: Line): void {
    this.endRows()
    const description = /^#D ?(.+)/.exec(line.text.trim())?.[1]
    if (description) this.head({ ...line, name: nameFrom(description), otherwise: 'comment' })
    if (puzzlesOnLine(line.text, '').length > 0) this.sink.note(commentedOut(line.number))
  }

  private head(heading: Heading | undefined): void {
    this.endRows()
    this.collector.head(heading)
  }

  /** A few numbers in the shape of the table above are one of its records, and no row of a grid. */
  private addRow(row: GridRow): boolean {
    if (this.table && row.cells.length !== 9 && faultOfRecord(row, this.table)) return false
    this.rows.push(row)
    const whole = asOneGrid(this.rows)
    if (whole) this.sendGrids([whole])
    else if (this.rows.length >= MAX_BLOCK_ROWS) {
      // The last two grids of a long block may yet be cut another way.
      const grids = gridsIn(this.rows)
      const unsure = asOneGrid(grids.at(-1) ?? []) ? [] : grids.splice(-2)
      this.sendGrids(grids, unsure.flat())
    }
    return true
  }

  private endRows(): void {
    if (this.rows.length > 0) this.sendGrids(gridsIn(this.rows))
  }

  private sendGrids(grids: GridRow[][], rest: GridRow[] = []): void {
    this.rows = rest
    for (const rows of grids) {
      const [first, last] = [rows[0]!, rows.at(-1)!]
      if (isLabel(rows)) this.collector.note(leftOut(first))
      else {
        const name = rows.find(({ remark }) => remark)?.remark
        const span = { format: 'grid', first: first.number, last: last.number } as const
        this.collector.entry({ ...entryOfRows(rows), name }, span)
        if (rows.length > 1) this.table = undefined
      }
    }
  }
}
