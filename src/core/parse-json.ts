import { printParseErrorCode, visit } from 'jsonc-parser'
import type * as z from 'zod'
import { fail, ok, type Problem, type Result } from './result'
import { parseWith } from './schema'
import { lineAt } from './text'

export const MAX_JSON_DEPTH = 64

/** Parses JSON. A failure names the line and column, and recognises an unfinished merge. */
export function parseJson(source: string): Result<unknown> {
  const text = source.replace(/^\uFEFF/, '')
  const tooDeep = offsetPastDepthLimit(text)
  if (tooDeep >= 0) {
    return fail({
      place: placeAt(text, tooDeep),
      cause: `The JSON is nested more than ${MAX_JSON_DEPTH} levels deep`,
    })
  }
  try {
    return ok(JSON.parse(text))
  } catch {
    return fail(mergeConflictIn(text) ?? syntaxErrorIn(text))
  }
}

export function parseJsonWith<T>(schema: z.ZodType<T>, text: string): Result<T> {
  const json = parseJson(text)
  return json.ok ? parseWith(schema, json.value) : json
}

export function mergeConflictIn(text: string): Problem | undefined {
  const marker = /^(<{7}|>{7})( |\r?$)/m.exec(text)
  if (!marker) return undefined
  return {
    place: `line ${lineAt(text, marker.index)}`,
    cause: 'The file holds merge-conflict markers',
    fix: 'Finish the merge, then open the file again.',
  }
}

const SYNTAX_CAUSES: Record<string, string> = {
  PropertyNameExpected: 'a field name in double quotes was expected',
  ValueExpected: 'a value was expected',
  ColonExpected: 'a colon was expected',
  CommaExpected: 'a comma was expected',
  CloseBraceExpected: 'a closing } was expected',
  CloseBracketExpected: 'a closing ] was expected',
  EndOfFileExpected: 'there is more text after the end',
  InvalidCommentToken: 'comments are not allowed',
  UnexpectedEndOfString: 'a string has no closing quote',
}

/** Each JavaScript engine words its own error, and some give no position, so a second parser finds it. */
function syntaxErrorIn(text: string): Problem {
  if (text.trim() === '') return { cause: 'The file is empty' }
  const found: Problem = { cause: 'This is not valid JSON' }
  try {
    visit(
      text,
      {
        onError(code, offset) {
          found.place = placeAt(text, offset)
          found.cause += `: ${SYNTAX_CAUSES[printParseErrorCode(code)] ?? 'there is an unexpected character'}`
          throw new Error('The first error is the cause of the rest')
        },
      },
      { disallowComments: true },
    )
  } catch {
    // Thrown above to stop the visit.
  }
  return found
}

function offsetPastDepthLimit(text: string): number {
  let depth = 0
  let inString = false
  for (let at = 0; at < text.length; at++) {
    const char = text[at]
    if (inString) {
      if (char === '\\') at++
      else if (char === '"') inString = false
    } else if (char === '"') inString = true
    else if (char === '}' || char === ']') depth--
    else if ((char === '{' || char === '[') && ++depth > MAX_JSON_DEPTH) return at
  }
  return -1
}

function placeAt(text: string, offset: number): string {
  const lineStart = offset === 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1
  return `line ${lineAt(text, offset)}, column ${offset - lineStart + 1}`
}
