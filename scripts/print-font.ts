import { readFileSync } from 'node:fs'
import subsetFont from 'subset-font'
import type { Plugin } from 'vite'

const QUERY = '?print'

/** Latin, Greek and Cyrillic, with punctuation and common signs. None of them needs shaping, which jspdf cannot do. */
const RANGES = [
  [0x20, 0x7e],
  [0xa0, 0x24f],
  [0x259, 0x259],
  [0x2bb, 0x2bc],
  [0x370, 0x52f],
  [0x1e00, 0x1fff],
  [0x2010, 0x2044],
  [0x20a0, 0x20bf],
  [0x2116, 0x2122],
  [0x2190, 0x2193],
  [0x2212, 0x2212],
  [0x25a0, 0x2606],
  [0x2661, 0x2665],
] as const

/** The name table's entries for the licence and its address. */
const LICENCE_NAMES = [13, 14]

/** Gives a TrueType font in base 64, cut down to what a book can print: every visitor keeps it for offline use. */
export function printFont(): Plugin {
  return {
    name: 'print-font',
    enforce: 'pre',
    async load(id) {
      if (!id.endsWith(QUERY)) return undefined
      const characters = RANGES.flatMap(([first, last]) =>
        Array.from({ length: last - first + 1 }, (_, at) => String.fromCodePoint(first + at)),
      )
      const font = await subsetFont(readFileSync(id.slice(0, -QUERY.length)), characters.join(''), {
        targetFormat: 'sfnt',
        preserveNameIds: LICENCE_NAMES,
        keepFeatures: [],
        noHinting: true,
      })
      return { code: `export default '${font.toString('base64')}'`, moduleType: 'js' }
    },
  }
}
