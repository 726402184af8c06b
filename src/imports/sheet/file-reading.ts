import { pick, say, type Sentence } from '../reading'
import type { FileSettings } from '../recipe'
import type { SheetFile } from './file'

const MARKS = [
  ['.', 'a decimal point'],
  [',', 'a decimal comma'],
] as const

/** Says how a file's records were found. */
export function fileSentences(file: SheetFile, settings: FileSettings): Sentence[] {
  const mark = pick('Decimal mark', settings.decimal ?? file.decimal ?? '.', MARKS, (decimal) => ({
    decimal,
  }))
  const tabs = file.tabs.map((name) => [name, name] as const)
  const tab = { ...pick('Tab', file.tab ?? '', tabs, (name) => ({ tab: name })), literal: true }
  return [tabs.length > 1 ? say`The tab ${tab} is read, with ${mark}.` : say`Numbers have ${mark}.`]
}
