// In a browser this entry uses the built-in decoders, so no code page's table is downloaded.
import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js'

/** A byte order mark overrules the encoding. Each byte that cannot be decoded becomes U+FFFD. */
export function decodeText(bytes: Uint8Array, encoding = 'utf-8'): string {
  return legacyHookDecode(bytes, encoding)
}

export function encodeText(text: string): Uint8Array {
  return new TextEncoder().encode(text)
}

/** "1 level", "2,500 levels". */
export function count(n: number, one: string, many = `${one}s`): string {
  return `${n.toLocaleString('en-US')} ${n === 1 ? one : many}`
}

/** "a", "a and b", "a, b and c". */
export function list(words: readonly string[], last: 'and' | 'or' = 'and'): string {
  return words.length < 2 ? words.join('') : `${words.slice(0, -1).join(', ')} ${last} ${words.at(-1)}`
}

/** As `list`, but a long one ends in "and 7 more". */
export function listSome(words: readonly string[], most = 5): string {
  const shown = words.length > most ? [...words.slice(0, most - 1), `${words.length - most + 1} more`] : words
  return list(shown)
}

/** A few of the user's names, in quotes. */
export function listNames(names: readonly string[]): string {
  return listSome(
    names.map((name) => `“${excerpt(name)}”`),
    4,
  )
}

/** Short enough to quote in a message. */
export function excerpt(text: string): string {
  return text.length > 40 ? `${text.slice(0, 39)}…` : text
}

/** The wanted name, or else the first that is free of it with 2, 3 and so on after the separator. */
export function unusedName(wanted: string, separator: string, isTaken: (name: string) => boolean): string {
  let name = wanted
  for (let number = 2; isTaken(name); number++) name = `${wanted}${separator}${number}`
  return name
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1)
}

/** A name that is safe in a file name and a URL: "Süd Tor 2" gives "sud-tor-2". */
export function slug(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, '-')
    .slice(0, 48)
    .replace(/^-|-$/g, '')
}

/** Orders by code unit, so that the result is the same in every locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0
}

/** The line, from 1, that holds this place in a text. */
export function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split('\n').length
}
