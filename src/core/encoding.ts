import { normalizeEncoding } from '@exodus/bytes/encoding-browser.js'
import type { Problem } from './result'
import { decodeText, encodeText, lineAt } from './text'

/** Those that a menu offers. A flag or a recipe may give any label of the Encoding Standard. */
export const ENCODINGS: readonly (readonly [encoding: string, words: string])[] = [
  ['utf-8', 'UTF-8'],
  ['windows-1252', 'Western (Windows-1252)'],
  ['macintosh', 'Western (Mac Roman)'],
  ['windows-1250', 'Central European (Windows-1250)'],
  ['windows-1251', 'Cyrillic (Windows-1251)'],
  ['windows-1254', 'Turkish (Windows-1254)'],
  ['shift_jis', 'Japanese (Shift JIS)'],
  ['gb18030', 'Simplified Chinese (GB 18030)'],
  ['big5', 'Traditional Chinese (Big5)'],
  ['euc-kr', 'Korean (EUC-KR)'],
  ['utf-16le', 'UTF-16'],
  ['utf-16be', 'UTF-16 big-endian'],
]

/** Names that Windows and Python use, and the standard lacks. */
const OTHER_LABELS = new Map([
  ['cp932', 'shift_jis'],
  ['cp936', 'gbk'],
  ['cp949', 'euc-kr'],
  ['cp950', 'big5'],
  ['latin-1', 'windows-1252'],
  ['utf16', 'utf-16le'],
  ['utf16le', 'utf-16le'],
])

/** The standard's name for a label such as `latin1`, if there is such an encoding. */
export function encodingNamed(label: string): string | undefined {
  const name = OTHER_LABELS.get(label.toLowerCase()) ?? normalizeEncoding(label)
  return name && name !== 'replacement' ? name : undefined
}

export function encodingWords(encoding: string): string {
  return ENCODINGS.find(([each]) => each === encoding)?.[1] ?? encoding
}

/** Where a text shows that it was decoded in the wrong encoding. */
export interface Undecodable {
  line: number
  /** The encoding that a message gives as its example. */
  example: string
}

export function findUndecodable(text: string): Undecodable | undefined {
  // UTF-16 without a byte order mark is mostly valid UTF-8, with a zero beside each Western character.
  // oxlint-disable-next-line no-control-regex -- zeros are what it looks for
  const zeros = /\0[^\0]\0[^\0]|\0\n|\n\0[^\0]/.exec(text.slice(0, 1000))
  if (zeros) return { line: 1, example: text.indexOf('\0') % 2 === 0 ? 'utf-16be' : 'utf-16le' }
  const at = text.indexOf('\ufffd')
  return at < 0 ? undefined : { line: lineAt(text, at), example: 'windows-1252' }
}

/** The warning for a text that was not decoded whole. */
export function decodingProblems(file: string, text: string): Problem[] {
  const undecodable = findUndecodable(text)
  return undecodable ? [{ file, ...undecodableProblem(undecodable) }] : []
}

export function isBinaryPath(path: string): boolean {
  return /\.(png|jpe?g|gif|bmp|webp|ase|aseprite|zip|xlsx)$/i.test(path)
}

/** For readers that take many files, and expect UTF-8 of each. */
export function asUtf8(files: ReadonlyMap<string, Uint8Array>, encoding = 'utf-8'): Map<string, Uint8Array> {
  const isKept = (path: string) => encoding === 'utf-8' || isBinaryPath(path)
  return new Map(
    [...files].map(([path, bytes]) => [path, isKept(path) ? bytes : encodeText(decodeText(bytes, encoding))]),
  )
}

const ZERO_BYTES = 'The text has zero bytes, as UTF-16 without a byte order mark does'
const BAD_BYTES = 'Some bytes cannot be decoded, and are read as \ufffd'

export function isUndecodable({ cause }: Problem): boolean {
  return cause === ZERO_BYTES || cause === BAD_BYTES
}

export function undecodableProblem({ line, example }: Undecodable): Problem {
  return {
    place: `line ${line}`,
    cause: example.startsWith('utf-16') ? ZERO_BYTES : BAD_BYTES,
    fix: `Save the file as UTF-8, or choose its encoding, as with --encoding ${example}.`,
  }
}
