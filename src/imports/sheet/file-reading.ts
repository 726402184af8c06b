// Says how a file's records were found. Rows that were passed over are in the sheet's notes, and not here.
import { ENCODINGS, encodingWords } from '#core/encoding'
import { count } from '#core/text'
import { listed, pick, say, warn, type Phrase, type Sentence } from '../reading'
import type { FileSettings } from '../recipe'
import { quoted } from './columns'
import type { SheetFile } from './file'

const MAX_NAMED_RIVALS = 4

const MARKS = [
  ['.', 'a decimal point'],
  [',', 'a decimal comma'],
] as const

const SEPARATORS: readonly (readonly [string, string])[] = [
  [',', 'commas'],
  [';', 'semicolons'],
  ['\t', 'tabs'],
  ['|', 'bars'],
  [' ', 'spaces'],
]

export function fileSentences(file: SheetFile, settings: FileSettings): Sentence[] {
  const isChoice = (file.rivalTabs ?? []).length > 0
  const details = [...separatorWords(file), ...layoutWords(file, settings), ...decimalWords(file)]
  const ending = details.length > 0 ? [', with ', ...listed(details).flat()] : []
  return [
    ...undecodableSentences(file),
    ...(isChoice ? [tabChoice(file)] : []),
    say`${subject(file, !isChoice)}${ending}.`,
    ...(file.numbered ? [say`Line numbers count its records.`] : []),
  ]
}

type Words = (string | Phrase)[]

function subject(file: SheetFile, namesTab: boolean): Words {
  const tab = namesTab && file.tabs.length > 1 ? tabPhrase(file) : undefined
  if (file.format === 'workbook') return tab ? ['The tab ', tab, ' is read'] : ['The file is a workbook']
  const isOffered = file.encoding !== undefined && !file.undecodable && !file.fitsUtf8
  const encoding = isOffered ? [file.marked ? encodingWords(file.encoding!) : encodingPhrase(file), ' '] : []
  if (file.format !== 'json') return ['The file is ', ...encoding, 'text']
  return ['The file is ', ...encoding, 'JSON', ...(tab ? [' whose records are under ', tab] : [])]
}

function tabPhrase({ tab = '', tabs, format }: SheetFile): Phrase {
  const names = tabs.map((name) => [name, name] as const)
  return { ...pick(format === 'json' ? 'List' : 'Tab', tab, names, (name) => ({ tab: name })), literal: true }
}

function tabChoice(file: SheetFile): Sentence {
  const { rivalTabs = [] } = file
  const noun = file.format === 'json' ? 'list' : 'tab'
  const rivals =
    rivalTabs.length > MAX_NAMED_RIVALS ? [count(rivalTabs.length, `other ${noun}`)] : rivalTabs.map(quoted)
  const phrase = tabPhrase(file)
  // The command line gives the first other choice as its example.
  phrase.choices.sort(
    (a, b) =>
      Number(b.current || rivalTabs.includes(b.label)) - Number(a.current || rivalTabs.includes(a.label)),
  )
  return warn`The ${noun} ${phrase} is read, not ${listed(rivals, 'or')}.`
}

function encodingPhrase({ encoding = 'utf-8', undecodable }: SheetFile): Phrase {
  const likely = [encoding, undecodable?.example === encoding ? 'utf-8' : undecodable?.example]
  const offered = new Set([...(undecodable ? likely : []), ...ENCODINGS.map(([name]) => name), encoding])
  const words = [...offered].map((name) => [name!, encodingWords(name!)] as const)
  return pick('Encoding', encoding, words, (chosen) => ({ encoding: chosen }))
}

function undecodableSentences(file: SheetFile): Sentence[] {
  if (file.fitsUtf8) return [warn`The file is read as ${encodingPhrase(file)}, although it is valid UTF-8.`]
  if (!file.undecodable) return []
  const { line, example } = file.undecodable
  const encoding = file.marked ? encodingWords(file.encoding!) : encodingPhrase(file)
  return [
    example.startsWith('utf-16')
      ? warn`The file is read as ${encoding}, but line ${String(line)} has zero bytes, as UTF-16 does.`
      : warn`Some bytes, first on line ${String(line)}, are not ${encoding}, and are read as \ufffd.`,
  ]
}

function separatorWords({ delimiter }: SheetFile): Words[] {
  if (delimiter === undefined) return []
  const isUsual = SEPARATORS.some(([each]) => each === delimiter)
  const words = isUsual ? SEPARATORS : [...SEPARATORS, [delimiter, quoted(delimiter)] as const]
  return [[pick('Separator', delimiter, words, (separator) => ({ separator })), ' between cells']]
}

function layoutWords({ layout }: SheetFile, { turned }: FileSettings): Words[] {
  const { headerLine, skipped, firstLines } = layout
  if (turned) return [['each column counted as a line']]
  if (headerLine === undefined) return []
  const headers = [
    ...firstLines.map((line) => [line, `the header on line ${line}`] as const),
    [0, 'no header'] as const,
  ]
  const header = pick<number>('Header', headerLine, headers, (headerRow) => ({ headerRow }))
  const below = firstLines.filter((line) => line > headerLine)
  const first = below.find((line) => !skipped.includes(line))
  if (first === undefined) return [[header]]
  const starts = below.map((line) => [line, `data from line ${line}`] as const)
  const start = pick('First row of data', first, starts, (from) => ({
    skipRows: [
      ...below.filter((line) => line < from),
      ...skipped.filter((line) => line > Math.max(from, first)),
    ],
  }))
  return [[header], [start]]
}

function decimalWords({ format, decimal, rows }: SheetFile): Words[] {
  const hasMarks = () =>
    rows.some(({ cells }) =>
      cells.some((cell) => /^\W{0,2}\d[\d.,' ]*[.,]\d+\D{0,8}$|^\d[.,]\d+e/i.test(cell)),
    )
  if (format === 'json' || !hasMarks()) return []
  const mark = pick('Decimal mark', decimal, MARKS, (chosen) => ({ decimal: chosen }))
  return [[decimal ? mark : { ...mark, text: 'the decimal mark that each column shows' }]]
}
