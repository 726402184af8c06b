import { undecodableProblem } from '#core/encoding'
import { fail, ok, type Result } from '#core/result'
import { list } from '#core/text'
import { matchColumns, quoted } from './columns'
import { jsonTabs } from './json'
import { delimitedRecords, type Tab } from './records'
import { openSheet, type OpenSheet, type SheetOptions } from './sheet'
import { looksLikeJson, sheetText, type Decoding } from './text'

const MAX_TABS = 40

/** Without a `tab`, the largest of those that best fit the aliases is read. */
export type SheetFileOptions = SheetOptions

export interface SheetFile extends OpenSheet, Decoding {
  /** A workbook's tabs, or the lists of a JSON file. Empty for other files. */
  tabs: string[]
  tab?: string
  /** The other tabs that hold a table, and could have been meant. */
  rivalTabs?: string[]
  /** The lines of the rows only number the records, as in JSON that is all on one line. */
  numbered?: boolean
}

/** Opens CSV, TSV, pasted cells, JSON, JSON Lines or an xlsx workbook, told apart by content and not by name. */
export async function openSheetFile(
  input: Uint8Array | string,
  options: SheetFileOptions = {},
): Promise<Result<SheetFile>> {
  if (typeof input !== 'string' && startsWith(input, [0x50, 0x4b, 0x03, 0x04])) {
    const tabs = (await import('./xlsx/workbook')).workbookTabs(input)
    return tabs.ok ? openTab(tabs.value, options) : tabs
  }
  if (typeof input !== 'string' && startsWith(input, [0xd0, 0xcf, 0x11, 0xe0])) {
    return fail({
      cause: 'This is an old xls workbook, or one with a password',
      fix: 'Save it as xlsx without a password, or as CSV.',
    })
  }
  const decoded = sheetText(input, options.encoding)
  if (!decoded.ok) return decoded
  const { text, ...decoding } = decoded.value
  const file = looksLikeJson(text) ? openJson(text, options) : openDelimited(text, options)
  if (file.ok) return ok({ ...file.value, ...decoding })
  return decoding.undecodable ? fail([...file.problems, undecodableProblem(decoding.undecodable)]) : file
}

function startsWith(bytes: Uint8Array, signature: readonly number[]): boolean {
  return signature.every((byte, at) => bytes[at] === byte)
}

function openDelimited(text: string, options: SheetFileOptions): Result<SheetFile> {
  const records = delimitedRecords(text, options.separator)
  const sheet = records.ok ? openSheet(records.value, options) : records
  return sheet.ok ? ok({ ...sheet.value, tabs: [] }) : sheet
}

function openJson(text: string, options: SheetFileOptions): Result<SheetFile> {
  const json = jsonTabs(text)
  if (!json.ok) return json
  const { tabs, numbered } = json.value
  const file = openTab(tabs, tabs[0]!.name === '' ? { ...options, tab: undefined } : options)
  return file.ok ? ok({ ...file.value, numbered }) : file
}

function openTab(all: readonly Tab[], options: SheetFileOptions): Result<SheetFile> {
  const tabs = all.map(({ name }) => name).filter(Boolean)
  const opened = tabsNamed(all, options.tab).map((tab) => {
    const sheet = openSheet(tab.records, options)
    const { columns = [], rows = [] } = sheet.ok ? sheet.value : {}
    const isTable = columns.length > 1 && rows.length > 0
    const standing = isTable ? (tab.secondary ? 1 : 2) : 0
    return { ...tab, sheet, standing, fit: Object.keys(matchColumns(columns, options.aliases ?? {})).length }
  })
  const [best, ...others] = opened.sort((a, b) => b.standing - a.standing || b.fit - a.fit || b.size - a.size)
  if (!best) {
    const fix = `The file has ${list(tabs.slice(0, MAX_TABS).map(quoted))}.`
    return fail({ cause: `There is no tab ${quoted(options.tab ?? '')}`, fix })
  }
  if (!best.sheet.ok) return best.sheet
  const holdsBest = (name: string) =>
    best.sheet.ok && best.sheet.value.format === 'json' && best.name.startsWith(`${name}.`)
  const rivalTabs = others
    .filter(({ standing, name }) => standing === 2 && !holdsBest(name))
    .map(({ name }) => name)
  return ok({ ...best.sheet.value, tabs, tab: best.name || undefined, rivalTabs })
}

/** A list of a JSON file also answers to its last key alone. */
function tabsNamed(all: readonly Tab[], name: string | undefined): readonly Tab[] {
  if (name === undefined) return all
  const wanted = name.toLowerCase()
  const exact = all.filter((tab) => tab.name.toLowerCase() === wanted)
  return exact.length > 0 ? exact : all.filter((tab) => tab.name.toLowerCase().endsWith(`.${wanted}`))
}
