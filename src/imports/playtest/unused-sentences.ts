// What the reading says of the columns that give no figure, and what they could be used for.
import { excerpt } from '#core/text'
import { wordingOf } from '../meanings'
import { listed, say, unusedPhrase, warn, type Choice, type Phrase, type Sentence } from '../reading'
import { headerWords } from '../sheet/columns'
import { PACKINGS } from '../sheet/refine'
import { shareOf, type Column } from '../sheet/table'
import { holdsCodes, holdsNumbers, varies } from './contents'
import { FIELDS, type Field } from './fields'
import { BREAKDOWN, SETBACKS } from './headers'
import { fieldPhrase, has, unusedColumns, type Log } from './log'
import { namesPlayers } from './players'

const MAX_FILTER_VALUES = 6

/** For columns that have a use, but which no step had reason to name. */
const SPARE_ROLES = {
  clock: 'says when it happened',
  startedAt: 'says when it began',
  endedAt: 'says when it ended',
  players: 'counts players',
}

export function unusedSentences(log: Log, told: readonly Sentence[], split?: Column): Sentence[] {
  const isTold = (header: string) =>
    told.some(({ parts }) =>
      parts.some((part) => typeof part !== 'string' && part.literal && part.text === header),
    )
  const spare = Object.entries(SPARE_ROLES).flatMap(([field, role]) => {
    const phrase = fieldPhrase(log, field as Field)
    return phrase.literal && !isTold(phrase.text) ? [[phrase, ` ${role}`]] : []
  })
  const unused = unusedColumns(log).filter(
    (column) => column !== split && !log.settled.only?.[column.header]?.length,
  )
  const setbacks =
    has(log, 'outcome') && !has(log, 'attempts', 'losses', 'retries')
      ? unused.find(({ header }) => SETBACKS.test(headerWords(header)))
      : undefined
  const quits =
    has(log, 'wins') && has(log, 'losses') && !has(log, 'attempts')
      ? unused.find((column) => wordingOf(column.header).verb === 'quit' && holdsNumbers(log.table, column))
      : undefined
  const rest = unused.filter((column) => column !== setbacks && column !== quits)
  return [
    ...(spare.length > 0 ? [say`${listed(spare).flat()}.`] : []),
    ...(setbacks
      ? [
          warn`${unusedColumnPhrase(log, setbacks, 'losses')} is not used. If each is a lost attempt, use it as the losses.`,
        ]
      : []),
    ...(quits
      ? [warn`${addedToLosses(log, quits)} is not used. If each is a lost attempt, add it to the losses.`]
      : []),
    ...(rest.length > 0
      ? [say`Not used: ${listed(rest.map((column) => unusedColumnPhrase(log, column)))}.`]
      : []),
  ]
}

function addedToLosses({ fields }: Log, { header }: Column): Phrase {
  const losses = [...fields.losses!.map((column) => column.header), header]
  const choices = [{ label: 'Losses', settings: { columns: { losses } }, current: false }]
  return { ...unusedPhrase(header, []), choices }
}

/** A column with few values can also choose the rows that count. */
export function unusedColumnPhrase(log: Log, column: Column, likeliest = 'level'): Phrase {
  const { header, values } = column
  const phrase = withUnpacking(
    unusedPhrase(
      header,
      FIELDS.toSorted((a, b) => Number(b.id === likeliest) - Number(a.id === likeliest)),
    ),
    [column],
  )
  const isCategory =
    varies(column) &&
    values.length <= MAX_FILTER_VALUES &&
    !namesPlayers(log, column) &&
    !(holdsCodes(column) && !BREAKDOWN.test(headerWords(header)))
  const filters = (isCategory ? values : []).map((value): Choice => ({
    label: `Count only rows with “${excerpt(value)}”`,
    settings: { only: { [header]: [value] } },
    current: false,
  }))
  return { ...phrase, choices: [...phrase.choices, ...filters] }
}

export function withUnpacking(phrase: Phrase, [column, other]: readonly Column[]): Phrase {
  if (!column || other) return phrase
  const isPacked = (how: string) =>
    shareOf(column, (cell) =>
      how === 'number'
        ? /\d/.test(cell) && /\p{L}{2}/u.test(cell)
        : how.length === 1 && /\p{L}/u.test(cell) && cell.includes(how),
    ) > 0.8
  const choices = PACKINGS.filter(([how]) => isPacked(how)).map(([how, words]): Choice => ({
    label: `Unpack it into ${words}`,
    settings: { unpack: { [column.header]: how } },
    current: false,
  }))
  return { ...phrase, choices: [...phrase.choices, ...choices] }
}
