import { describeProblem } from '#core/result'
import { warn, type Sentence } from '../reading'
import { isBlank } from '../sheet/cells'
import { numberColumn } from '../sheet/numbers'
import { asSheet, cellAt, numbersOf, sampleCells } from '../sheet/table'
import { columnOf, fieldPhrase, type Log } from './log'
import { OddRowLog } from './odd-rows'

export const RATES = ['winRate', 'failRate', 'attemptsPerWin'] as const

export function readRates(
  log: Log,
  field: (typeof RATES)[number],
  odd: OddRowLog,
  sentences: Sentence[],
): Float64Array {
  const column = columnOf(log, field)!
  const { read, notes, unit } = numberColumn(asSheet(log.table, column), 0)
  sentences.push(...notes.map((note) => warn`${describeProblem(note)}`))
  const values = sampleCells(column).flatMap((cell) => read(cell) ?? [])
  const isPercent = unit === '%' || 2 * values.filter((value) => value > 1).length >= values.length
  if (field !== 'attemptsPerWin' && !isPercent && /%|pct|percent/i.test(column.header)) {
    sentences.push(warn`The values of ${fieldPhrase(log, field)} are read as fractions of 1.`)
  }
  // Attempts over no wins have no value, which programs write in many ways.
  const isEndless = (cell: string) =>
    field === 'attemptsPerWin' && (isBlank(cell) || /^(inf\w*|∞|#DIV\/0!|0)$/i.test(cell))
  const rates = numbersOf(column, (cell) => {
    const value = read(cell) ?? NaN
    const share = isEndless(cell)
      ? 0
      : field === 'attemptsPerWin'
        ? 1 / value
        : isPercent
          ? value / 100
          : value
    return field === 'failRate' ? 1 - share : share
  })
  odd.mark('bad-rate', column.header, (row) => !(rates[row]! >= 0 && rates[row]! <= 1))
  odd.mark('blank-wins', column.header, (row) => isEndless(cellAt(column, row)))
  return rates
}
