import { fail, ok, type Result } from '#core/result'
import { list } from '#core/text'
import type { FileSettings } from '../recipe'
import { matchColumns, quoted } from './columns'
import { delimitedRecords } from './records'
import { openSheet, type OpenSheet, type SheetOptions } from './sheet'
import type { Tab } from './workbook'

/** Without a `tab`, the largest of those that best fit the aliases is read. */
export type SheetFileOptions = SheetOptions & FileSettings

export interface SheetFile extends OpenSheet {
  /** Empty for a text file. */
  tabs: string[]
  tab?: string
}

/** Opens CSV, TSV, pasted cells or an xlsx workbook, told apart by content and not by name. */
export async function openSheetFile(
  input: Uint8Array | string,
  options: SheetFileOptions = {},
): Promise<Result<SheetFile>> {
  if (typeof input !== 'string' && startsWith(input, [0x50, 0x4b, 0x03, 0x04])) {
    const tabs = await (await import('./workbook')).workbookTabs(input)
    return tabs.ok ? openTab(tabs.value, options) : tabs
  }
  if (typeof input !== 'string' && startsWith(input, [0xd0, 0xcf, 0x11, 0xe0])) {
    return fail({
      cause: 'This is an old xls workbook, or one with a password',
      fix: 'Save it as xlsx without a password, or as CSV.',
    })
  }
  const records = delimitedRecords(input)
  const sheet = records.ok ? openSheet(records.value, options) : records
  return sheet.ok ? ok({ ...sheet.value, tabs: [] }) : sheet
}

function startsWith(bytes: Uint8Array, signature: readonly number[]): boolean {
  return signature.every((byte, at) => bytes[at] === byte)
}

function openTab(all: readonly Tab[], options: SheetFileOptions): Result<SheetFile> {
  const tabs = all.map(({ name }) => name)
  const wanted = options.tab?.toLowerCase()
  const opened = all
    .filter(({ name }) => wanted === undefined || name.toLowerCase() === wanted)
    .map((tab) => {
      const sheet = openSheet(tab.records, options)
      const { columns = [], rows = [] } = sheet.ok ? sheet.value : {}
      const isTable = columns.length > 1 && rows.length > 0
      const fit = isTable ? Object.keys(matchColumns(columns, options.aliases ?? {})).length : -1
      return { ...tab, sheet, fit }
    })
  const [best, ...others] = opened.sort((a, b) => b.fit - a.fit || b.size - a.size)
  if (!best) {
    const fix = `The workbook has ${list(tabs.map(quoted))}.`
    return fail({ cause: `There is no tab ${quoted(options.tab ?? '')}`, fix })
  }
  if (!best.sheet.ok) return best.sheet
  const sheet = best.sheet.value
  const rivals = others.filter(({ fit }) => fit >= 0).map(({ name }) => quoted(name))
  const choice =
    rivals.length > 0 ? [{ cause: `The tab ${quoted(best.name)} is read, not ${list(rivals, 'or')}` }] : []
  return ok({
    ...sheet,
    tabs,
    tab: best.name,
    scan(visit) {
      const omitted = sheet.scan(visit)
      return omitted.ok ? ok({ ...omitted.value, notes: [...choice, ...omitted.value.notes] }) : omitted
    },
  })
}
