import { XMLParser } from 'fast-xml-parser'
import { parseJson } from '#core/parse-json'
import { fail, ok, type Problem, type Result } from '#core/result'
import { cleanText } from '#imports/sheet/records'
import { entryOfText } from './cells'
import { unreadable, type Entry, type Sink } from './entry'
import { entriesOfJson, entryOfJson } from './json'
import { TextReader } from './text'

/** JSON must be held whole, and so must one line of anything else. */
const MAX_HELD_MB = 64
export const MAX_HELD = MAX_HELD_MB * 2 ** 20
const MAX_NOTES = 20
const SNIFFED = 200

const NO_PUZZLE: Problem = {
  cause: 'No puzzle was found',
  fix: 'Give 81 cells on a line, a grid of nine rows, CSV with a "puzzle" column, OpenSudoku XML or the contract’s JSON.',
}

type Format = 'text' | 'xml' | 'json'

export function formatOfText(text: string): Format | Problem {
  const start = text.slice(0, SNIFFED).replace(/^\ufeff/, '')
  // oxlint-disable-next-line no-control-regex -- control characters are what it looks for
  if (/^(PK\x03\x04|%PDF)|[\x01-\x08][^]*[\x01-\x08]/.test(start))
    return { cause: 'This is not a text file', fix: 'Save it as CSV or plain text.' }
  // A grid that a program printed row by row only looks like JSON.
  if (/^\s*\[\d(, ?\d){8}\]/.test(start)) return 'text'
  if (/^\s*((```|\/\/).*\s+)?(\{|\[\s*[[\]{"\d]|\[\s*null)/.test(start)) return 'json'
  return /^\s*<[?!a-z]/i.test(start) ? 'xml' : 'text'
}

const xmlParser = new XMLParser({
  ignoreAttributes: false,
  attributeNamePrefix: '',
  htmlEntities: true,
  transformTagName: (name) => name.toLowerCase(),
  transformAttributeName: (name) => name.toLowerCase(),
})

function gameData(tag: string): string | undefined {
  try {
    return (xmlParser.parse(tag) as { game?: { data?: string } }).game?.data
  } catch {
    return undefined
  }
}

/** Reads puzzles from text that arrives in pieces, and hands each on as soon as it is whole. */
export class PuzzleReader {
  private readonly sink: Sink
  private readonly lines: TextReader
  private format: Format | undefined
  private pending = ''
  private line = 1
  private found = 0
  private notes = 0
  private inXmlComment = false

  constructor(sink: Sink) {
    this.sink = {
      entry: (entry) => {
        this.found++
        sink.entry(entry)
      },
      note: (problem) => {
        if (++this.notes <= MAX_NOTES) sink.note(problem)
      },
    }
    this.lines = new TextReader(this.sink)
  }

  /** A problem means that the rest cannot be read. */
  push(text: string): Problem | undefined {
    this.pending += text
    if (this.pending.length > MAX_HELD) {
      return {
        place: `line ${this.line}`,
        cause: `${this.format === 'json' ? 'JSON' : 'One line'} is over the limit of ${MAX_HELD_MB} MB`,
        fix: 'Split it, or put one puzzle on each line of a text file.',
      }
    }
    if (!this.format && this.pending.length < SNIFFED) return undefined
    const fault = this.sniff()
    if (fault || this.format === 'json' || !(this.format === 'xml' ? />/ : /[\r\n]/).test(text)) return fault
    // A carriage return at the very end may be half of a line break.
    const { pending } = this
    const cut =
      this.format === 'xml'
        ? pending.lastIndexOf('>')
        : Math.max(pending.lastIndexOf('\n'), pending.slice(0, -1).lastIndexOf('\r'))
    this.pending = pending.slice(cut + 1)
    this.consume(pending.slice(0, cut + 1))
    return undefined
  }

  end(): Problem[] {
    const fault = this.sniff()
    if (fault) return [fault]
    if (this.format === 'json') {
      const problems = this.readJson(this.pending)
      if (problems.length > 0) return problems
    } else this.consume(this.pending)
    this.lines.end()
    if (this.notes > MAX_NOTES) {
      const more = this.notes - MAX_NOTES
      this.notes = 0
      this.sink.note({ cause: `${more} more lines are not puzzles, and are left out` })
    }
    return this.found > 0 ? [] : [NO_PUZZLE]
  }

  private sniff(): Problem | undefined {
    if (this.format) return undefined
    const format = formatOfText(this.pending)
    if (typeof format === 'object') return format
    this.format = format
    return undefined
  }

  private consume(piece: string): void {
    const text = cleanText(piece)
    if (this.format === 'xml') return this.readXml(text)
    const lines = text.split('\n')
    if (lines.at(-1) === '') lines.pop()
    for (const line of lines) this.lines.line(line, this.line++)
  }

  /** Only finds each game's tag, so that a file of any size streams. The parser reads the tag. */
  private readXml(text: string): void {
    for (const [token] of text.matchAll(/\n|<!--|-->|<game\b[^<>]*(?<!--)>/gi)) {
      if (token === '<!--' || token === '-->') this.inXmlComment = token === '<!--'
      else if (token !== '\n' && !this.inXmlComment) {
        const data = gameData(token)
        const place = `line ${this.line}`
        this.sink.entry(
          data === undefined ? unreadable(place, 'The game has no data attribute') : entryOfText(place, data),
        )
      }
      this.line += token.split('\n').length - 1
    }
  }

  /** One document, or else one on each line. */
  private readJson(text: string): Problem[] {
    const whole = parseJson(text)
    const lines = whole.ok ? [] : cleanText(text).split('\n')
    if (whole.ok) for (const entry of entriesOfJson(whole.value)) this.sink.entry(entry)
    else if (!parseJson(lines.find((line) => line.trim()) ?? '').ok) return whole.problems
    lines.forEach((line, at) => {
      if (line.trim() === '') return
      const [place, value] = [`line ${at + 1}`, parseJson(line)]
      this.sink.entry(
        value.ok ? entryOfJson(place, value.value) : unreadable(place, value.problems[0]!.cause),
      )
    })
    return []
  }
}

interface ParsedPuzzles {
  entries: Entry[]
  notes: Problem[]
}

export function readPuzzles(text: string): Result<ParsedPuzzles> {
  if (text.length > MAX_HELD) {
    return fail({
      cause: `The input is over the limit of ${MAX_HELD_MB} MB`,
      fix: 'Split it, or rate it on the command line.',
    })
  }
  const reading: ParsedPuzzles = { entries: [], notes: [] }
  const reader = new PuzzleReader({
    entry: (entry) => reading.entries.push(entry),
    note: (note) => reading.notes.push(note),
  })
  const fault = reader.push(text)
  const problems = fault ? [fault] : reader.end()
  return problems.length > 0 ? fail(problems) : ok(reading)
}
