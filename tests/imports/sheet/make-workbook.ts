import { strToU8, zipSync } from 'fflate'

const MAIN = 'http://schemas.openxmlformats.org/spreadsheetml/2006/main'
const LINKS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships'

const STYLES = ['plain', 'date', 'seconds', 'share', 'padded']

function cellXml(cell, place) {
  if (cell === null) return ''
  if (typeof cell === 'string') return `<c r="${place}" t="inlineStr"><is><t>${cell}</t></is></c>`
  if (typeof cell === 'boolean') return `<c r="${place}" t="b"><v>${Number(cell)}</v></c>`
  if (typeof cell === 'number') return `<c r="${place}"><v>${cell}</v></c>`
  if (cell.error) return `<c r="${place}" t="e"><v>${cell.error}</v></c>`
  return `<c r="${place}" s="${STYLES.indexOf(Object.keys(cell)[0])}"><v>${cell.seconds / 86_400 || Object.values(cell)[0]}</v></c>`
}

/**
 * An xlsx file from `{ tab: rows }`. A cell is a value, `{ error }`, or a number under its style, as in `{ date: 45322 }`.
 * `rewrite` may change the XML of each part.
 */
export function makeWorkbook(tabs, rewrite = (xml: string) => xml) {
  const names = Object.keys(tabs)
  const each = (write) => names.map((name, at) => write(name, at + 1)).join('')
  const files = {
    'xl/workbook.xml': `<workbook xmlns="${MAIN}" xmlns:r="${LINKS}"><sheets>${each((name, n) => `<sheet name="${name}" sheetId="${n}" r:id="r${n}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">${each((_, n) => `<Relationship Id="r${n}" Type="${LINKS}/worksheet" Target="worksheets/sheet${n}.xml"/>`)}<Relationship Id="s" Type="${LINKS}/styles" Target="styles.xml"/></Relationships>`,
    'xl/styles.xml': `<styleSheet xmlns="${MAIN}"><numFmts><numFmt numFmtId="164" formatCode="000"/></numFmts><cellXfs><xf numFmtId="0"/><xf numFmtId="22"/><xf numFmtId="21"/><xf numFmtId="9"/><xf numFmtId="164"/></cellXfs></styleSheet>`,
    'xl/sharedStrings.xml': '<sst/>',
  }
  for (const [at, name] of names.entries()) {
    const rows = tabs[name].map((cells, row) => {
      const xml = cells.map((cell, column) => cellXml(cell, `${String.fromCharCode(65 + column)}${row + 1}`))
      return `<row r="${row + 1}">${xml.join('')}</row>`
    })
    files[`xl/worksheets/sheet${at + 1}.xml`] =
      `<worksheet xmlns="${MAIN}"><sheetData>${rows.join('')}</sheetData></worksheet>`
  }
  return zipSync(
    Object.fromEntries(Object.entries(files).map(([path, xml]) => [path, strToU8(rewrite(xml))])),
  )
}
