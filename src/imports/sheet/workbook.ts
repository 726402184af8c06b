import { unzipSync } from 'fflate'
import readWorkbook from 'read-excel-file/universal'
import { fail, ok, type Result } from '#core/result'
import { decimalMarkOf } from './numbers'
import { cleanText, MAX_SHEET_MB, type Tab } from './records'

const HOUR_MS = 3_600_000

/** The tabs of an xlsx file, with each cell as the text that a CSV would hold. Formulas give their last value. */
export async function workbookTabs(bytes: Uint8Array): Promise<Result<Tab[]>> {
  try {
    if (unpackedSize(bytes) > MAX_SHEET_MB * 2 ** 20) {
      return fail({ cause: `The workbook unpacks to over ${MAX_SHEET_MB} MB`, fix: 'Save the sheet as CSV.' })
    }
    const tabs = await readWorkbook(new Uint8Array(bytes).buffer)
    return ok(tabs.map(({ sheet, data }) => tabOf(sheet, data)))
  } catch {
    return fail({ cause: 'This is not an xlsx workbook, or it is damaged', fix: 'Save it as xlsx or CSV.' })
  }
}

function unpackedSize(bytes: Uint8Array): number {
  let size = 0
  unzipSync(bytes, {
    filter({ originalSize }) {
      size += originalSize
      return false
    },
  })
  return size
}

function tabOf(name: string, data: readonly (readonly unknown[])[]): Tab {
  // Numbers are written with the mark of those that were typed as text, so that a column has only one.
  const typed = data.slice(0, 200).flatMap((row) => row.filter((cell) => typeof cell === 'string'))
  const mark = decimalMarkOf(typed) ?? '.'
  const rows = data.map((row) => row.map((cell) => textOf(cell, mark)))
  return {
    name,
    size: rows.reduce((size, cells) => size + cells.filter(Boolean).length, 0),
    records: {
      format: 'workbook',
      each(visit) {
        rows.every((cells, at) => visit({ line: at + 1, cells }, (at + 1) / rows.length))
        return undefined
      },
    },
  }
}

function textOf(cell: unknown, mark: string): string {
  if (typeof cell === 'string') return cleanText(cell).trim()
  if (typeof cell === 'boolean') return cell ? 'TRUE' : 'FALSE'
  // A spreadsheet shows 15 digits; the rest is the noise of binary fractions.
  if (typeof cell === 'number') return String(Number(cell.toPrecision(15))).replace('.', mark)
  return cell instanceof Date ? momentText(cell) : ''
}

/** A duration is stored as a moment just after the start of the calendar, in 1899 or 1904. */
function momentText(moment: Date): string {
  const year = moment.getUTCFullYear()
  const rounded = Math.round(moment.getTime() / 10) * 10
  if (Number.isNaN(year)) return ''
  const iso = new Date(rounded).toISOString().replace(/\.?0*Z$/, '')
  if (year > 1904) return iso.replace('T00:00:00', '').replace('T', ' ')
  const elapsed = rounded - (year === 1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30))
  return `${Math.floor(elapsed / HOUR_MS)}${iso.slice(iso.indexOf(':'))}`
}
