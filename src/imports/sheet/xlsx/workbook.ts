import { unzipSync } from 'fflate'
import { fail, ok, type Result } from '#core/result'
import { decodeText } from '#core/text'
import { filledCells } from '../layout'
import { eachOf, MAX_SHEET_MB, type Tab } from '../records'
import { numberFormats } from './number-formats'
import { richText, TooManyCells, worksheetRows } from './worksheet'
import { elements, parseXml } from './xml'

/** The tabs of an xlsx file, with each cell as the text that a CSV would hold. Formulas give their last value. */
export function workbookTabs(bytes: Uint8Array): Result<Tab[]> {
  const fix = 'Save the sheet as CSV.'
  try {
    if (unpackedSize(bytes) > MAX_SHEET_MB * 2 ** 20) {
      return fail({ cause: `The workbook unpacks to over ${MAX_SHEET_MB} MB`, fix })
    }
    return ok(tabsOf(bytes))
  } catch (error) {
    if (error instanceof TooManyCells) return fail({ cause: 'The workbook has too many cells', fix })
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

function tabsOf(bytes: Uint8Array): Tab[] {
  /** Paths are from the folder `xl`, unless they start with a slash. */
  function part(path: string): string {
    const wanted = (path.startsWith('/') ? path.slice(1) : `xl/${path}`).toLowerCase()
    const filter = ({ name }: { name: string }) => name.replaceAll('\\', '/').toLowerCase() === wanted
    const [found] = Object.values(unzipSync(bytes, { filter }))
    return found ? decodeText(found) : ''
  }
  const links = elements(parseXml(part('_rels/workbook.xml.rels')), 'Relationship')
  const linksTo = (type: string) => links.filter((link) => link.attributes.Type?.endsWith(`/${type}`))
  const partOf = (type: string) => part(linksTo(type)[0]?.attributes.Target ?? `${type}.xml`)

  const workbook = parseXml(part('workbook.xml'))
  const from1904 = /^(1|true)$/i.test(elements(workbook, 'workbookPr')[0]?.attributes.date1904 ?? '')
  const strings: string[] = []
  parseXml(partOf('sharedStrings'), new Map([['si', (item) => strings.push(richText(item))]]))
  const shared = { strings, formats: numberFormats(parseXml(partOf('styles')), from1904) }

  const tabs = elements(workbook, 'sheets', 'sheet').flatMap((sheet): Tab[] => {
    const link = linksTo('worksheet').find((each) => each.attributes.Id === sheet.attributes.id)
    if (!link) return []
    const rows = worksheetRows(part(link.attributes.Target ?? ''), shared)
    return [
      {
        name: sheet.attributes.name ?? '',
        size: rows.reduce((size, row) => size + filledCells(row), 0),
        secondary: (sheet.attributes.state ?? 'visible') !== 'visible',
        records: { format: 'workbook', each: eachOf(rows) },
      },
    ]
  })
  if (tabs.length === 0) throw new Error('The workbook has no worksheet')
  return tabs
}
