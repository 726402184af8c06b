import { fail, ok, type Problem, type Result } from '#core/result'
import { cleanText } from '#imports/sheet/records'
import type { Entry, Sink, Span } from './entry'
import { PieceReader } from './pieces'

/** One JSON value must be held whole, and so must one line of anything else. */
const MAX_HELD_MB = 64
export const MAX_HELD = MAX_HELD_MB * 2 ** 20
const SNIFFED = 200

// oxlint-disable-next-line no-control-regex -- control characters are what it looks for
const BINARY = /^\ufeff?(PK\x03\x04|%PDF)|[\x01-\x08][^]*[\x01-\x08]/
const NOT_TEXT: Problem = { cause: 'This is not a text file', fix: 'Save it as CSV or plain text.' }

/** Reads puzzles from text that arrives in chunks, and hands each on as soon as it is whole. */
export class PuzzleReader {
  private readonly pieces: PieceReader
  private pending = ''
  private line = 1

  constructor(sink: Sink) {
    this.pieces = new PieceReader(sink)
  }

  /** A problem means that the rest cannot be read. */
  push(text: string): Problem | undefined {
    this.pending += text
    const { pending } = this
    const { held } = this.pieces
    if (pending.length + (held?.length ?? 0) > MAX_HELD) {
      return {
        place: `line ${held?.line ?? this.line}`,
        cause: `One ${held ? 'piece of JSON or XML' : 'line'} is over the limit of ${MAX_HELD_MB} MB`,
        fix: 'Split it, or put one puzzle on each line of a text file.',
      }
    }
    if ((this.line === 1 && pending.length < SNIFFED) || !/[\r\n]/.test(text)) return undefined
    // A carriage return at the very end may be half of a line break.
    return this.readUpTo(Math.max(pending.lastIndexOf('\n'), pending.slice(0, -1).lastIndexOf('\r')) + 1)
  }

  end(): Problem | undefined {
    return this.readUpTo(this.pending.length) ?? this.pieces.end()
  }

  private readUpTo(end: number): Problem | undefined {
    if (this.line === 1 && BINARY.test(this.pending.slice(0, SNIFFED))) return NOT_TEXT
    const lines = cleanText(this.pending.slice(0, end)).split('\n')
    this.pending = this.pending.slice(end)
    if (lines.at(-1) === '') lines.pop()
    for (const line of lines) this.pieces.line(line, this.line++)
    return undefined
  }
}

export interface ParsedPuzzles {
  entries: Entry[]
  /** One for each entry. */
  spans: Span[]
  notes: Problem[]
}

export function readPuzzles(text: string): Result<ParsedPuzzles> {
  if (text.length > MAX_HELD) {
    return fail({
      cause: `The input is over the limit of ${MAX_HELD_MB} MB`,
      fix: 'Split it, or rate it on the command line.',
    })
  }
  const reading: ParsedPuzzles = { entries: [], spans: [], notes: [] }
  const reader = new PuzzleReader({
    entry(entry, span) {
      reading.entries.push(entry)
      reading.spans.push(span)
    },
    note: (note) => reading.notes.push(note),
  })
  const problem = reader.push(text) ?? reader.end()
  return problem ? fail(problem) : ok(reading)
}
