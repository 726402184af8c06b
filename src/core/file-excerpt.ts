import { visit, type JSONPath } from 'jsonc-parser'
import { parseJson } from './parse-json'
import { jsonPath } from './schema'

const CONTEXT_LINES = 5
const MAX_LINE_LENGTH = 240

export interface ExcerptLine {
  /** From 1. */
  number: number
  text: string
  /** The place is on this line. */
  marked: boolean
}

/** Where a problem's place lies, from 0. A JSON path to a missing field leads to the nearest thing that holds it. */
function locate(text: string, place: string): { line: number; column: number } | undefined {
  const stated = /^line (\d+)(?:, column (\d+))?/.exec(place)
  if (stated) return { line: Number(stated[1]) - 1, column: Number(stated[2] ?? 1) - 1 }
  if (!parseJson(text).ok) return undefined
  let best: { line: number; column: number; depth: number } | undefined
  function consider(line: number, column: number, steps: JSONPath): void {
    if (steps.length <= (best?.depth ?? 0)) return
    const path = jsonPath(steps)
    if (place.startsWith(path) && /^($|[.[, ])/.test(place.slice(path.length)))
      best = { line, column, depth: steps.length }
  }
  const onBegin = (_at: number, _length: number, line: number, column: number, path: () => JSONPath) =>
    consider(line, column, path())
  visit(text, {
    onObjectBegin: onBegin,
    onArrayBegin: onBegin,
    onLiteralValue: (_, ...where) => onBegin(...where),
  })
  return best
}

/** The lines round a problem's place, or the first lines where the text has no such place. A long line is cut to the part that matters. */
export function excerptAround(text: string, place = ''): ExcerptLine[] {
  if (text === '') return []
  const lines = text.split(/\r?\n/)
  const found = place ? locate(text, place) : undefined
  const at = found && found.line < lines.length ? found : undefined
  const first = Math.max(0, (at?.line ?? 0) - CONTEXT_LINES)
  return lines.slice(first, first + 2 * CONTEXT_LINES + 1).map((line, offset) => {
    const marked = at?.line === first + offset
    const isLong = line.length > MAX_LINE_LENGTH
    const from = marked && isLong ? Math.max(0, at.column - MAX_LINE_LENGTH / 2) : 0
    const to = from + MAX_LINE_LENGTH
    const shown = `${from > 0 ? '…' : ''}${line.slice(from, to)}${to < line.length ? '…' : ''}`
    return { number: first + offset + 1, text: shown, marked }
  })
}
