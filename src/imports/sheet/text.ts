import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js'
import { encodingNamed, findUndecodable, undecodableProblem, type Undecodable } from '#core/encoding'
import { isUtf8 } from '#core/loader'
import { mergeConflictIn } from '#core/parse-json'
import { fail, ok, type Problem, type Result } from '#core/result'
import { decodeText } from '#core/text'
import { quoted } from './columns'
import { cleanText, MAX_SHEET_MB } from './records'

const SNIFFED_CHARACTERS = 65_536

/** How a file's bytes were decoded. Pasted text has none of it. */
export interface Decoding {
  encoding?: string
  /** A byte order mark gave the encoding, so no other can be chosen. */
  marked?: boolean
  undecodable?: Undecodable
  /** A code page was chosen, perhaps for an earlier file, but these bytes are accented text in UTF-8. */
  fitsUtf8?: boolean
}

/** The clean text of a sheet or a log, or why it is neither. */
export function sheetText(input: Uint8Array | string, label = 'utf-8'): Result<Decoding & { text: string }> {
  if (input.length > MAX_SHEET_MB * 2 ** 20) {
    return fail({ cause: `The sheet is over the limit of ${MAX_SHEET_MB} MB` })
  }
  const asked = encodingNamed(label)
  if (!asked) {
    return fail({ cause: `There is no encoding ${quoted(label)}`, fix: 'Give one such as windows-1252.' })
  }
  const text = typeof input === 'string' ? input : decodeText(input, asked)
  const undecodable = typeof input === 'string' ? undefined : findUndecodable(text)
  const fault = notASheet(text.slice(0, SNIFFED_CHARACTERS), undecodable)
  if (fault) return fail(fault)
  if (typeof input === 'string') return ok({ text: cleanText(text) })
  const mark = getBOMEncoding(input)
  const encoding = mark ?? asked
  const fitsUtf8 = !encoding.startsWith('utf') && /[\u0080-\uffff]/.test(text) && isUtf8(input)
  return ok({ text: cleanText(text), encoding, marked: mark !== null, undecodable, fitsUtf8 })
}

function notASheet(start: string, undecodable: Undecodable | undefined): Problem | undefined {
  const fix = 'Save it as CSV and try again.'
  if (start.startsWith('PK\x03\x04')) return { cause: 'This is a workbook or a zip, not text', fix }
  // oxlint-disable-next-line no-control-regex -- control characters are what it counts
  const controls = start.slice(0, 1000).match(/[\x01-\x08\x0e-\x19]/g)?.length ?? 0
  if (controls > 3 || start.startsWith('%PDF')) {
    const mayBeUtf16 = undecodable?.example.startsWith('utf-16') && !start.includes('\0\0\0')
    return mayBeUtf16 ? undecodableProblem(undecodable!) : { cause: 'This is not a text file', fix }
  }
  if (/^\s*<(\?xml|!doctype|html)/i.test(start)) return { cause: 'This is HTML or XML, not a sheet', fix }
  return mergeConflictIn(start)
}

/** JSON, or JSON Lines whose first line may be cut short or be no record. */
export function looksLikeJson(text: string): boolean {
  const start = text.slice(0, SNIFFED_CHARACTERS)
  if (/^\s*((\/\/|```).*\n\s*){0,20}(\{\s*("|\}|\/[/*])|\[\s*([{["]|\]\s*$|\/[/*]))/.test(start)) return true
  const lines = start.split('\n', 20).filter((line) => !/^\s*($|#|\/\/|```)/.test(line))
  return 2 * lines.filter((line) => /^\s*\{\s*".*\},?\s*$/.test(line)).length > lines.length
}
