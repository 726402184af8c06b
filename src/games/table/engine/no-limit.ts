// Sheets write "no limit" as -1, 0, 9999 or a word. Taken as it stands, that would be the tightest limit, or an outlier.
import { spearman } from '#core/statistics/correlation'
import { median } from '#core/statistics/summary'
import { soundsEasier, soundsLikeLimit } from '#imports/direction'
import { keyword } from '#imports/sheet/cells'
import type { Cell } from './content'

const ENDLESS = /^\+?(∞|inf|infinite|infinity|unlimited|unbounded|endless|untimed|no[ _-]?limit)$/i
const ABSENT = /^(none|off|no|never)$/
const DASH = /^[-–—]+$/
/** Beside smaller numbers, 0 and "none" are amounts like the others. */
const LEAST_LIMIT = 5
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
  const values = cells.flatMap(([, text, value]) => (value !== undefined && /\d/.test(text) ? value : []))
  const distinct = [...Float64Array.from(new Set(values)).sort()]
  // Yes and no are no amounts.
  if (distinct.length === 0) return { sure: [], doubtful: [], isAllowance: false }
  const isLimit = soundsLikeLimit(column)
  const isHelp = isLimit || soundsEasier(column)
  const amounts = distinct.filter((value) => value > 0)
  /** Whether the column shrinks down the sheet, as an allowance does, if these values are endless. */
  function shrinksWith(endless: readonly string[]): boolean {
    const ranked = cells.flatMap((cell) => (isNoLimit(cell, endless) ? Number.MAX_VALUE : (cell[2] ?? [])))
    return amounts.length > 1 && trendOf(ranked) <= -TREND
  }
  const trendWithout = (text: string) =>
    trendOf(values.filter((value) => value > 0 && value !== Number(text)))
  // Before the first boss, its health is "none" too, but the numbers that follow grow.
  const isBorneOut = (text: string) =>
    amounts[0]! >= LEAST_LIMIT && trendWithout(text) <= 0 && shrinksWith([text])

  const texts = cells.filter(([, text, value]) => !value && !/^[\d.,]*$/.test(text)).map(([, text]) => text)
  const sure = [...new Map(texts.map((text) => [keyword(text), text]))].flatMap(([word, text]) => {
    const isAbsent = DASH.test(word) ? isLimit : ABSENT.test(word) && (isLimit || isBorneOut(text))
    return saysNoLimit(word) || isAbsent ? text : []
  })
  const doubtful: string[] = []
  const [top = 0, belowTop = 0] = distinct.toReversed()
  const isCeiling = CEILING.test(String(top)) && belowTop > 0 && top >= 3 * belowTop
  if (isCeiling && (isHelp || isBorneOut(String(top)))) sure.push(String(top))
  const [least, ...rest] = distinct
  if (isLimit && least! >= -1 && distinct.includes(0) && amounts[0]! >= LEAST_LIMIT) {
    // Where the numbers grow from 0 down the sheet, it is more likely their start.
    const grows = trendWithout('0') >= TREND
    if (grows && !soundsEasier(column)) doubtful.push('0')
    else sure.push('0')
  } else if (
    least === 0 &&
    values[0] === 0 &&
    amounts.length > 2 &&
    trendWithout('0') <= -TREND &&
    isBorneOut('0')
  ) {
    sure.push('0')
  }
  if (least === -1 && rest[0]! >= 0) {
    const step = rest.length > 1 ? median(rest.slice(1).map((value, at) => value - rest[at]!)) : 0
    if (isHelp || (rest[0]! > 0 && isBorneOut('-1'))) sure.push('-1')
    else if (rest[0]! >= 3 && rest[0]! + 1 > 1.5 * step) doubtful.push('-1')
  }
  return { sure, doubtful, isAllowance: sure.length > 0 && (isHelp || shrinksWith(sure)) }
}

function trendOf(values: readonly number[]): number {
  return spearman(values, [...values.keys()])
}
