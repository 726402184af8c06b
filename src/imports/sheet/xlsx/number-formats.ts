// Only the formats that change what a number means are applied. Rounding is not, as it would lose digits.
import { DAY_MS } from '#core/time'
import { SERIAL_OF_1970 } from '../dates'
import { elements, type XmlElement } from './xml'

/** A number as the text that a CSV would hold. */
export type NumberFormat = (value: number) => string

const HOUR_MS = 3_600_000
const DAYS_FROM_1900_TO_1904 = 1462

/** Those that a workbook gives by number alone, as far as they matter here. */
function builtInCode(id: number): string {
  if ((id >= 18 && id <= 21) || id === 32 || id === 33 || id === 45 || id === 47) return 'h:mm'
  if (id === 46) return '[h]:mm'
  return (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 50 && id <= 58) ? 'yyyy' : ''
}

/** By the style that a cell names. */
export function numberFormats(styles: XmlElement, from1904: boolean): NumberFormat[] {
  const custom = elements(styles, 'numFmts', 'numFmt')
  const codes = new Map(custom.map((format) => [format.attributes.numFmtId, format.attributes.formatCode]))
  return elements(styles, 'cellXfs', 'xf').map((style) => {
    const id = style.attributes.numFmtId
    return formatOf(codes.get(id) ?? builtInCode(Number(id)), from1904)
  })
}

function formatOf(code: string, from1904: boolean): NumberFormat {
  const [signs = ''] = code
    .replace(/"[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]|general/gi, '')
    .toLowerCase()
    .split(';')
  if (/\[[hms]+\]/.test(signs)) return clockText
  if (/[ymdhs]/.test(signs)) {
    // A time of day or a duration is stored as a moment just after the calendar starts.
    const isClock = (days: number) => days < 1 || (!/[yd]/.test(signs) && days < 366)
    return (days) =>
      isClock(days) ? clockText(days) : momentText(days + (from1904 ? DAYS_FROM_1900_TO_1904 : 0))
  }
  if (!/^00+$/.test(signs)) return plainText
  return (value) =>
    Number.isInteger(value) && value >= 0 ? String(value).padStart(signs.length, '0') : plainText(value)
}

/** A spreadsheet shows 15 digits; the rest is the noise of binary fractions. */
export function plainText(value: number): string {
  return String(Number.isInteger(value) ? value : Number(value.toPrecision(15)))
}

function isoText(ms: number): string {
  return (new Date(ms).toJSON() ?? '').replace(/\.?0*Z$/, '')
}

function clockText(days: number): string {
  const elapsed = Math.round(Math.abs(days) * DAY_MS)
  return `${days < 0 ? '-' : ''}${Math.floor(elapsed / HOUR_MS)}${isoText(elapsed % HOUR_MS).slice(13)}`
}

function momentText(serial: number): string {
  const moment = Math.round(((serial - SERIAL_OF_1970) * DAY_MS) / 10) * 10
  return isoText(moment).replace('T00:00:00', '').replace('T', ' ')
}
