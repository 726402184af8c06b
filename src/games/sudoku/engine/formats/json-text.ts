// Finds where a JSON value starts and ends among other text, and saves what it can of a broken one.
import { parseJson } from '#core/parse-json'
import type { Problem } from '#core/result'
import { jsonPath } from '#core/schema'
import { unreadable, type Line, type Piece, type Sink } from './entry'
import { entriesOfJson, type Path } from './json'
import { variantsStatedIn, withVariants } from './variants'

const OPENS_LINE = /^\s*(\{\s*($|["'}]|\w+\s*:)|\[\s*($|[[\]{"]|\d\s*,|null))/
const OPENS_LATER = /\{\s*"[^"]|\[\s*(\{|\[\s*["\d])|(?<=[=:] ?)[[{]\s*$/
/** A grid that a program printed row by row only looks like JSON. */
const PRINTED_ROW = /^\s*(\[("?[\d.]?"?, ?){8}"?[\d.]?"?\]|\[\[\d \d)/
const STRING_OR_BRACKET = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|[[\]{}]/g

/** Where on a line some JSON starts, or -1. */
export function jsonStart(text: string): number {
  if (!/[[{]/.test(text) || PRINTED_ROW.test(text)) return -1
  return OPENS_LINE.test(text) ? 0 : text.search(OPENS_LATER)
}

/** Whether a line can go on from JSON that so far ends in `last`. */
function goesOn(text: string, last: string): boolean {
  if (/^\s*($|["'\]}]|,(?!,)|\/[/*])|^\s+\w+:/.test(text)) return true
  const isValue = /^\s*(\{|\[(?![A-Z])|(true|false|null|-?\d[\d.e+-]{0,20})\s*([,\]}]|$))/.test(text)
  return isValue && '[,:'.includes(last)
}

/** `leaveOut` gets a value that holds no puzzle. */
export function jsonPiece(sink: Sink, leaveOut: (line: Line) => void): Piece {
  let [depth, last, isCutShort] = [0, '[', false]
  /** Where the value ends on its last line. */
  let end: number | undefined
  return {
    wantsMore(text) {
      isCutShort = depth > 0 && !goesOn(text, last)
      if (isCutShort) return false
      for (const { 0: token, index } of text.matchAll(STRING_OR_BRACKET)) {
        if (token === '[' || token === '{') depth++
        else if (token[0] !== '"' && --depth === 0) {
          end = index + 1
          return false
        }
      }
      last = text.trimEnd().at(-1) ?? last
      return true
    },
    read(lines) {
      const rest = isCutShort ? lines.splice(-1) : []
      if (end !== undefined) {
        const { number, text } = lines.pop()!
        lines.push({ number, text: text.slice(0, end) })
        rest.push({ number, text: text.slice(end) })
      }
      const parsed = parseJson(joined(lines))
      if (!parsed.ok) return [...readBroken(lines, parsed.problems[0]!, sink), ...rest]
      if (!readValue(parsed.value, lines[0]!.number, lines.at(-1)!.number, sink))
        leaveOut({ number: lines[0]!.number, text: JSON.stringify(parsed.value) })
      return rest
    },
  }
}

const joined = (lines: readonly Line[]) => lines.map(({ text }) => text).join('\n')

/** Whether the value holds any puzzle. */
function readValue(value: unknown, first: number, last: number, sink: Sink, isPart = false): boolean {
  const placeOf = (path: Path) =>
    [(first > 1 || path.length === 0) && `line ${first}`, jsonPath(path)].filter(Boolean).join(', ')
  const found = entriesOfJson(value, placeOf)
  for (const { entry, path, value: own } of found) {
    const part = isPart || found.length > 1 ? JSON.stringify(own) : undefined
    sink.entry(entry, { format: 'json', first, last, path, part })
  }
  return found.length > 0
}

/** Gives back the lines that may be something else. */
function readBroken(lines: Line[], { place, cause }: Problem, sink: Sink): Line[] {
  const first = lines[0]!.number
  const where = place?.replace(/\d+/, (line) => String(Number(line) + first - 1))
  const problem = { place: `line ${first}`, cause: where ? `${cause}, at ${where}` : cause }
  const whole = joined(lines)
  // Lists alone have no field that could mark a variant, so their lines can be read as any others.
  if (!whole.includes('{') && /[\d.]{9}|(\d, ?){8}/.test(whole)) {
    sink.note(problem)
    return lines.map(({ number, text }) => ({
      number,
      text: text.replace(/[[\]]/g, ' ').replace(/, *$/, ''),
    }))
  }
  const own = Math.max(1, lines.findLastIndex(({ text }) => /^\s*([\]}{]|["'].*:)|^\s{2}/.test(text)) + 1)
  const span = { format: 'broken-json', first, last: lines[own - 1]!.number } as const
  sink.entry(unreadable(problem.place, problem.cause), span)
  readWholeObjects(joined(lines.slice(0, own)), first, sink)
  return lines.slice(own)
}

/** Reads each object of a list that is valid by itself. One under a key is not, as the rest of its puzzle is missing. */
function readWholeObjects(text: string, first: number, sink: Sink): void {
  const opened: { at: number; line: number }[] = []
  const whole: { at: number; to: number; line: number; last: number; value: unknown }[] = []
  let line = first
  for (const { 0: token, index } of text.matchAll(new RegExp(`\\n|${STRING_OR_BRACKET.source}`, 'g'))) {
    if (token === '\n') line++
    if (token === '{') opened.push({ at: index, line })
    const start = token === '}' && opened.pop()
    if (!start || opened.length > 3 || /: *$/.test(text.slice(Math.max(0, start.at - 4), start.at))) continue
    const parsed = parseJson(text.slice(start.at, index + 1))
    if (!parsed.ok) continue
    while (whole.length > 0 && whole.at(-1)!.at > start.at) whole.pop()
    whole.push({ ...start, to: index, last: line, value: parsed.value })
  }
  // What lies around them may say that they are variants.
  const around = [...whole, undefined].map((object, nth) => text.slice(whole[nth - 1]?.to ?? 0, object?.at))
  const variants = variantsStatedIn(around.join(''))
  const marking: Sink = { ...sink, entry: (entry, span) => sink.entry(withVariants(entry, variants), span) }
  for (const { line: from, last, value } of whole) readValue(value, from, last, marking, true)
}
