import { excerpt } from '#core/text'
import { isRead, type Entry, type Sink } from './entry'
import { entriesOfRows, type GridRow } from './grids'
import { classifyLine } from './lines'
import { entryOfRecord, tableHeadedBy, type Table } from './table'

/** What qqwing prints around its puzzles. */
export const SOLVER_CHATTER =
  /^(Number of |Difficulty:|Time:|\d+\. Round:|The solution to|There (is|are) |Puzzle (is|has) |No solve |\d+ puzzles? )/
const MAX_SHEET_ROWS = 9000
const MAX_RECORD_LINES = 20

function isSolutionOf({ givens }: { givens: string }, grid: string): boolean {
  if (grid.includes('0') || !givens.includes('0') || !/[1-9]/.test(givens)) return false
  return givens.split('').every((given, cell) => given === '0' || given === grid[cell])
}

/** Grids come with empty lines between bands, or between all rows. But after eight close rows, one is missing. */
function goesOnPastGap(rows: GridRow[]): boolean {
  if (rows.length >= 9 || rows.some((row) => row.cells.length !== 9)) return false
  return rows.length < 8 || rows[7]!.line > rows[6]!.line + 1
}

/** Reads every line-based format, in any mix, and holds no more than one puzzle or one block of rows. */
export class TextReader {
  private rows: GridRow[] = []
  private table: Table | undefined
  /** The lines of a CSV record whose quoted field goes on. */
  private record: { line: number; text: string } | undefined
  /** Words that name the grid below them, if one follows. */
  private title: { line: number; text: string; isComment: boolean } | undefined
  /** The last puzzle, held back in case its solution follows. */
  private held: Entry | undefined
  private inSavedGame = false

  constructor(private readonly sink: Sink) {}

  line(text: string, line: number): void {
    if (this.table) return this.tableLine(text, line, this.table)
    // An .sdk file may carry a player's progress, in sections after the puzzle.
    const section = /^\[([a-z ]+)\]\s*$/i.exec(text)?.[1]
    if (section) this.inSavedGame = /state|pencil|colou?r/i.test(section)
    if (section || this.inSavedGame) return this.endRows()

    const found = classifyLine(text, `line ${line}`)
    if (found.kind === 'row') return this.addRow({ line, cells: found.cells, fromSheet: found.fromSheet })
    if (found.kind === 'rule') return
    if (found.kind === 'blank' && goesOnPastGap(this.rows)) return
    this.endRows()
    if (found.kind === 'puzzle') {
      this.dropTitle()
      this.emit(found.entry)
    } else if (found.kind === 'comment') this.comment(found.text, line)
    else if (found.kind === 'words') this.words(found.text, line)
  }

  end(): void {
    if (this.record && this.table) this.readRecord(this.record.text, this.record.line, this.table)
    this.endRows()
    this.dropTitle()
    if (this.held) this.sink.entry(this.held)
  }

  private tableLine(text: string, line: number, table: Table): void {
    const record = this.record
      ? { line: this.record.line, text: `${this.record.text}\n${text}` }
      : { line, text }
    const opensQuote =
      record.text.includes('"') &&
      /(^|[,;\t|]) ?"[^"]*$/.test(record.text.replace(/""/g, '')) &&
      record.text.split('"').length % 2 === 0
    this.record = opensQuote && line - record.line < MAX_RECORD_LINES ? record : undefined
    if (this.record) return
    // A quote that never closes must not swallow the records after it.
    const texts = opensQuote ? record.text.split('\n') : [record.text]
    texts.forEach((each, at) => this.readRecord(each, record.line + at, table))
  }

  private readRecord(text: string, line: number, table: Table): void {
    if (!/[\p{L}\p{N}]|\.{9}/u.test(text) || SOLVER_CHATTER.test(text)) return
    const header = /[\d.]{30}/.test(text) ? undefined : tableHeadedBy(text)
    const entry = header ? undefined : entryOfRecord(text, `line ${line}`, table)
    if (header) this.table = header
    else if (entry && isRead(entry)) this.emit(entry)
    else if (!text.startsWith('#')) this.readOddRecord(text, line, entry)
  }

  /** A row that is out of step with the header may still hold a whole puzzle. */
  private readOddRecord(text: string, line: number, unread: Entry | undefined): void {
    const found = classifyLine(text, `line ${line}`)
    const whole =
      found.kind === 'puzzle' && isRead(found.entry) && found.entry.puzzle.givens.includes('0')
        ? found.entry
        : unread
    if (whole) this.emit(whole)
    else this.passOver(text, line)
  }

  private addRow(row: GridRow): void {
    // A lone short number above a grid counts or numbers the grids.
    if (this.rows.length === 1 && this.rows[0]!.cells.length < 5 && row.cells.length === 9) this.rows = []
    this.rows.push(row)
    if (this.rows.length === (row.fromSheet ? MAX_SHEET_ROWS : 9)) this.endRows()
  }

  private endRows(): void {
    if (this.rows.length === 0) return
    for (const entry of entriesOfRows(this.rows)) {
      this.emit({ ...entry, name: this.title?.text })
      this.title = undefined
    }
    this.rows = []
  }

  private comment(text: string, line: number): void {
    const description = /^#D ?(.+)/.exec(text)?.[1]
    if (description) this.title = { line, text: description.trim().slice(0, 80), isComment: true }
  }

  private words(text: string, line: number): void {
    if (SOLVER_CHATTER.test(text)) return
    this.dropTitle()
    this.table = text.length < 10_000 ? tableHeadedBy(text) : undefined
    const isLoneHeader = /^"?(puzzles?|quizzes|sep=.)"?,?$/i.test(text)
    if (!this.table && !isLoneHeader)
      this.title = { line, text: text.slice(0, 80).replace(/[,;\t]+$/, ''), isComment: false }
  }

  private dropTitle(): void {
    if (this.title && !this.title.isComment) this.passOver(this.title.text, this.title.line)
    this.title = undefined
  }

  private passOver(text: string, line: number): void {
    const shown = JSON.stringify(excerpt(text))
    this.sink.note({ place: `line ${line}`, cause: `${shown} is not a puzzle, so it is left out` })
  }

  private emit(entry: Entry): void {
    const { held } = this
    const canTakeSolution = held && isRead(held) && held.puzzle.solution === undefined && !this.table
    if (canTakeSolution && isRead(entry) && isSolutionOf(held.puzzle, entry.puzzle.givens)) {
      held.puzzle.solution = entry.puzzle.givens
      return
    }
    if (held) this.sink.entry(held)
    this.held = entry
  }
}
