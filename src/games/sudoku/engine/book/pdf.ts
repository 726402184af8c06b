import regular from '@expo-google-fonts/inter/400Regular/Inter_400Regular.ttf?print'
import semiBold from '@expo-google-fonts/inter/600SemiBold/Inter_600SemiBold.ttf?print'
import { jsPDF, type Font as PdfFont } from 'jspdf'
import { hashOf } from '#core/hash'
import { fail, ok, type Result } from '#core/result'
import type { Book } from './book'
import { INK, plainMarks, type PlainMark } from './marks'
import type { Font } from './typesetting'

/** In base 64, by weight. */
export const FONT_FILES = { normal: regular, bold: semiBold }

const fontName = (bold?: boolean) => (bold ? 'Inter-SemiBold' : 'Inter-Regular')

/** A real date would give the same book other bytes each time. */
const CREATED = "D:20000101000000+00'00'"

/** What jspdf reads from a TrueType file. Its own types leave this out. */
interface TrueType {
  characterToGlyph(code: number): number
  /** In thousandths of the font's size. */
  widthOfGlyph(glyph: number): number
}

function newDocument(format?: [width: number, height: number]): jsPDF {
  // By default jspdf lists the standard fonts, unembedded, and a printer's preflight refuses those.
  const pdf = new jsPDF({ unit: 'pt', format, compress: true, putOnlyUsedFonts: true, floatPrecision: 3 })
  for (const [weight, base64] of Object.entries(FONT_FILES)) {
    const name = fontName(weight === 'bold')
    pdf.addFileToVFS(name, base64)
    pdf.addFont(name, name, 'normal', undefined, 'Identity-H')
  }
  return pdf
}

/** Fitting measures the same letters many times, and jspdf looks each up slowly. */
function measurerOf(metrics: TrueType): (words: string) => number {
  const widths = new Float64Array(2 ** 16)
  return (words) => {
    let total = 0
    for (let at = 0; at < words.length; at++) {
      const code = words.charCodeAt(at)
      total += widths[code] ||= metrics.widthOfGlyph(metrics.characterToGlyph(code)) / 1000
    }
    return total
  }
}

let font: Font | undefined

export function bookFont(): Font {
  if (font) return font
  const pdf = newDocument()
  const metricsOf = (bold: boolean) => pdf.setFont(fontName(bold), 'normal').getFont().metadata as TrueType
  const [plain, heavy] = [metricsOf(false), metricsOf(true)]
  const [plainWidth, heavyWidth] = [measurerOf(plain), measurerOf(heavy)]
  font = {
    widthOf: (words, bold) => (bold ? heavyWidth : plainWidth)(words),
    has: (character) => plain.characterToGlyph(character.codePointAt(0)!) > 0,
  }
  return font
}

export function bookPdf(book: Book, progress?: (done: number, total: number) => void): Result<Uint8Array> {
  if (book.unprintable.length > 0) return fail(book.unprintable)
  const pdf = newDocument([book.width, book.height]) as RawPdf
  pdf.setCreationDate(CREATED)
  pdf.setFileId(hashOf(book.pages))
  pdf.setProperties({
    title: infoText(book.title),
    author: infoText(book.author),
    creator: 'Difficulty Studio',
  })
  pdf.setDisplayMode('fullpage', 'tworight')
  pdf.viewerPreferences({ PrintScaling: 'None' })
  const operatorsOf = operatorsFor(pdf, book.height)
  book.pages.forEach((marks, at) => {
    pdf.addPage().setLineCap('square')
    pdf.internal.write(plainMarks(marks).map(operatorsOf).join('\n'))
    progress?.(at + 1, book.pages.length)
  })
  return ok(new Uint8Array(pdf.deletePage(1).output('arraybuffer')))
}

/** What jspdf offers to its plug-ins. Its own types leave this out. */
interface RawPdf extends jsPDF {
  internal: jsPDF['internal'] & { write(operators: string): void }
  /** The glyphs in hex. It also notes them for the embedded font. */
  pdfEscape16(words: string, font: PdfFont): string
}

const SHARE_TO_THE_LEFT = { left: 0, center: 0.5, right: 1 }

const rounded = (value: number) => Math.round(value * 1000) / 1000

/** Gives a mark's PDF operators. A book may have half a million digits, and jspdf's `text` is slow for each. */
function operatorsFor(pdf: RawPdf, height: number): (mark: PlainMark) => string {
  const [plain, heavy] = [false, true].map((bold) => {
    // Only `text` makes jspdf embed a font. This goes on its first page, which is no part of the book.
    const pdfFont = pdf.setFont(fontName(bold), 'normal').text('1', 0, 0).getFont()
    return { pdfFont, glyphs: new Map<string, string>() }
  })
  const point = (x: number, y: number) => `${rounded(x)} ${rounded(height - y)}`
  return (mark) => {
    if (mark.kind === 'line')
      return `${rounded(mark.weight)} w\n${point(...mark.from)} m\n${point(...mark.to)} l\nS`
    const ink = `${rounded(1 - (mark.ink ?? INK.black))} g`
    if (mark.kind === 'fill')
      return `${ink}\n${point(mark.x, mark.y)} ${rounded(mark.width)} ${rounded(-mark.height)} re\nf`
    const { text, x, y, size, bold, align = 'left' } = mark
    const { pdfFont, glyphs } = (bold ? heavy : plain)!
    if (!glyphs.has(text)) glyphs.set(text, pdf.pdfEscape16(text, pdfFont))
    const left = x - SHARE_TO_THE_LEFT[align] * size * bookFont().widthOf(text, bold)
    return `BT\n/${pdfFont.id} ${rounded(size)} Tf ${ink}\n${point(left, y)} Td\n<${glyphs.get(text)}> Tj\nET`
  }
}

/** A document's properties are ASCII, or else UTF-16 behind a byte order mark. */
function infoText(words: string): string {
  if (/^[ -~]*$/.test(words)) return words
  return `\ufeff${words}`.replace(/./gs, (unit) =>
    String.fromCharCode(unit.charCodeAt(0) >> 8, unit.charCodeAt(0) & 0xff),
  )
}
