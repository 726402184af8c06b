import { InvalidArgumentError, Option } from 'commander'
import { isFirstDate, MAX_DAYS } from '#core/calendar'
import { wholeNumber } from './flags'

export interface CalendarFlags {
  from: string
  days: number
}

export function fromFlag(): Option {
  return new Option('--from <date>', 'the first date, as YYYY-MM-DD')
    .makeOptionMandatory()
    .argParser((text) => {
      if (isFirstDate(text)) return text
      throw new InvalidArgumentError('Give a date on the calendar, as YYYY-MM-DD.')
    })
}

export function daysFlag(): Option {
  return new Option('--days <n>', 'how many dates').argParser(wholeNumber(1, MAX_DAYS)).default(7)
}
