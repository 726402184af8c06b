// Sheets write "no limit" as -1, 0, 9999 or a word. Taken as it stands, that would be the tightest limit, or an outlier.
import { spearman } from '#core/statistics/correlation'
import { median } from '#core/statistics/summary'
import { soundsEasier, soundsLikeLimit } from '#imports/direction'
import { keyword } from '#imports/sheet/cells'
import type { Cell } from './content'

const ENDLESS = /^\+?(∞|inf|infinite|infinity|unlimited|unbounded|endless|untimed|no[ _-]?limit)$/i
const ABSENT = /^(none|off|no|never)$/
/** Nines, or the most that 16 or 32 bits hold. */
const CEILING = /^(9{2,}|65535|2147483647|4294967295)$/
/** A rank correlation with the order of the rows that shows a trend. */
const TREND = 0.7

/** How a list of sentinels names an empty cell. */
export const EMPTY = 'empty'

export function saysNoLimit(text: string): boolean {
  return ENDLESS.test(text)
}

export function isNoLimit([, text, value]: Cell, sentinels: readonly string[] = []): boolean {
  return sentinels.some((each) =>
    /^-?\d/.test(each)
      ? text === each || (/\d/.test(text) && value === Number(each))
      : keyword(text || EMPTY) === keyword(each),
  )
}

export interface Sentinels {
  /** Values that stand for no limit. */
  sure: string[]
  /** Values that might, but are read as they stand. */
  doubtful: string[]
  /** The header or the trend shows an allowance, of which more is easier. */
  isAllowance: boolean
}

/** What may stand for no limit among a column's cells, which are in the order of the sheet. */
export function sentinelsIn(column: string, cells: readonly Cell[]): Sentinels {
  const isLimit = soundsLikeLimit(column)
  const isHelp = isLimit || soundsEasier(column)
  const texts = cells.filter(([, text, value]) => !value && !/^[\d.,]*$/.test(text)).map(([, text]) => text)
  const words = [...new Map(texts.map((text) => [keyword(text), text]))]
  const sure = words.flatMap(([word, text]) =>
    saysNoLimit(word) || (isLimit && ABSENT.test(word)) ? text : [],
  )
  const doubtful: string[] = []

  const values = cells.flatMap(([, text, value]) => (value !== undefined && /\d/.test(text) ? value : []))
  const distinct = [...Float64Array.from(new Set(values)).sort()]
  // Yes and no are no amounts.
  if (distinct.length === 0) return { sure: [], doubtful, isAllowance: false }
  const [top = 0, belowTop = 0] = distinct.toReversed()
  if (isHelp && CEILING.test(String(top)) && belowTop > 0 && top >= 3 * belowTop) sure.push(String(top))
  const [least, ...rest] = distinct
  const positive = rest.filter((value) => value > 0)
  if (isLimit && least! >= -1 && distinct.includes(0) && positive[0]! >= 5) sure.push('0')

  const endless = (value: number | undefined, text: string) =>
    value === -1 || saysNoLimit(text) ? Number.MAX_VALUE : value
  const ranked = () => cells.flatMap(([, text, value]) => endless(value, text) ?? [])
  const falls = () => trendOf(ranked()) <= -TREND
  if (least === -1 && rest[0]! >= 0) {
    const step = rest.length > 1 ? median(rest.slice(1).map((value, at) => value - rest[at]!)) : 0
    const standsApart = rest[0]! >= 3 && rest[0]! + 1 > 1.5 * step
    if (isHelp || (rest[0]! >= 5 && rest.length > 1 && falls())) sure.push('-1')
    else if (standsApart) doubtful.push('-1')
  }
  return { sure, doubtful, isAllowance: sure.length > 0 && (isHelp || falls()) }
}

function trendOf(values: readonly number[]): number {
  return spearman(values, [...values.keys()])
}
