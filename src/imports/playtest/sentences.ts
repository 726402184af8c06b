// What the reading says of a log as a whole. Each step that had a choice words that itself.
import { count, excerpt } from '#core/text'
import { respellingSentences } from '../names'
import {
  columnPhrase,
  listed,
  pick,
  say,
  unusedPhrase,
  warn,
  type Choice,
  type Phrase,
  type Sentence,
} from '../reading'
import type { Meaning, Recipe } from '../recipe'
import { isBlank } from '../sheet/cells'
import { headerWords, quoted } from '../sheet/columns'
import { PACKINGS } from '../sheet/refine'
import { shareOf, type Column, type Table } from '../sheet/table'
import { holdsAddresses, holdsCodes, varies } from './contents'
import type { Value } from './events'
import { FIELDS, type Field } from './fields'
import { BREAKDOWN, SETBACKS } from './headers'
import { fieldPhrase, has, nominees, unusedColumns, type Log } from './log'
import type { Matrix, MatrixCells } from './matrix'
import type { ReadRows } from './rows'
import type { Tally } from './tally'

const MAX_NAMED = 12
const MAX_FILTER_VALUES = 6
/** A log this long with one level or one player has most likely been misread. */
const LONG_LOG = 30

const SHAPES = {
  event: 'an event',
  attempt: 'an attempt',
  totals: 'a set of totals',
  matrix: 'a player, with a column for each level',
}

function shapePhrase(shape: keyof typeof SHAPES, log?: Log): Phrase {
  const verdicts = (log?.fields.event ?? [])
    .concat(log?.fields.outcome ?? [])
    .slice(0, 1)
    .map(({ header }) => header)
  const settings: Record<typeof shape, Recipe> = {
    event: { matrix: 'no', columns: { event: verdicts, outcome: [] } },
    attempt: {
      matrix: 'no',
      columns: { outcome: verdicts, event: [], attempts: [], retries: [], count: [] },
    },
    totals: { matrix: 'no', ...(log && { columns: { outcome: [], event: [] } }) },
    matrix: { matrix: 'time', columns: { level: [] } },
  }
  const shapes = (['event', 'attempt', 'totals', 'matrix'] as const).filter(
    (each) => each === shape || verdicts.length > 0 || each === 'totals' || each === 'matrix',
  )
  const phrase = pick(
    `What a row is`,
    shape,
    shapes.map((each) => [each, SHAPES[each]] as const),
    (each) => settings[each],
  )
  const turned = {
    label: 'a level, with a column for each player',
    settings: { turned: true, matrix: 'time', columns: { level: [] } } satisfies Recipe,
    current: false,
  }
  return { ...phrase, choices: [...phrase.choices, turned] }
}

export function matrixSentences(
  { columns }: Table,
  { cells, player, levels }: Matrix,
  isGuess: boolean,
): Sentence[] {
  const headers = columns.map(({ header }) => header)
  const holds = [
    ['time', 'the time that the player took'],
    ['outcome', 'whether the player won'],
    ['attempts', 'the player’s attempts up to a win'],
  ] as const
  const held = pick<MatrixCells>('What a cell holds', cells, holds, (matrix) => ({ matrix }))
  const which = columnPhrase(
    FIELDS[0],
    levels.map(({ header }) => header),
    headers,
    { joins: true },
  )
  const unused = columns
    .filter((column) => column !== player && !levels.includes(column))
    .map(({ header }) => quoted(header))
  const empty = levels.filter(({ values }) => values.every(isBlank)).map(({ header }) => quoted(header))
  return [
    say`Each row is ${shapePhrase('matrix')}.`,
    say`${columnPhrase(FIELDS[2], [player.header], headers)} names the player, and ${{ ...which, text: count(levels.length, 'column'), literal: false }} are levels.`,
    (isGuess && cells === 'attempts' ? warn : say)`A cell holds ${held}. An empty one was not played.`,
    ...(empty.length > 0 ? [warn`Nobody played ${listed(empty)}.`] : []),
    ...(unused.length > 0 ? [warn`Not used: ${listed(unused)}.`] : []),
  ]
}

/** Says which columns are the level and the player, also where the rest cannot be read yet. */
export function keySentences(log: Log, rows?: ReadRows, sums?: Tally): Sentence[] {
  const isAttempt = rows
    ? (rows.attempts?.every((attempts) => !(attempts > 1)) ?? rows.hasRepeats)
    : has(log, 'outcome')
  const shape = has(log, 'event') ? 'event' : isAttempt && !has(log, 'players') ? 'attempt' : 'totals'
  const levels = sums?.levels.filter(Boolean).length
  const tallied = (total?: number) => (total ? ` (${total.toLocaleString('en-US')} in all)` : '')
  const level = withUnpacking(fieldPhrase(log, 'level', 'No column'), log.fields.level ?? [])
  const who =
    has(log, 'players') && !has(log, 'player')
      ? [fieldPhrase(log, 'players'), ' counts its players']
      : [fieldPhrase(log, 'player'), ` the player${tallied(sums?.players)}`]
  const isGuess = log.doubtful.has('level') || log.doubtful.has('player')
  const sentences = [
    say`Each row is ${shapePhrase(shape, log)}.`,
    (isGuess
      ? warn
      : say)`${level} names the level${tallied(levels)}, and ${who}.${isGuess ? ' No header says so plainly.' : ''}`,
  ]
  if (!rows || !sums)
    return [
      ...sentences,
      say`${fieldPhrase(log, 'outcome', 'No column')} gives the outcome, or else ${fieldPhrase(log, 'attempts')} the attempts and ${fieldPhrase(log, 'wins')} the wins.`,
    ]
  return [
    ...sentences,
    ...rows.levels.sentences,
    ...keyDoubts(log, rows, sums),
    ...(rows.playerNames ? respellingSentences(rows.playerNames, 'player') : []),
  ]
}

function keyDoubts(log: Log, rows: ReadRows, sums: Tally): Sentence[] {
  const levels = sums.levels.filter((level) => level !== undefined)
  const isLong = sums.rows >= LONG_LOG
  const [level, player] = [fieldPhrase(log, 'level'), fieldPhrase(log, 'player')]
  const doubts: (Sentence | false | undefined)[] = [
    isLong &&
      levels.length === 1 &&
      warn`All ${sums.rows} rows are on one level. Check that ${level} names it.`,
    isLong &&
      has(log, 'player') &&
      levels.length === sums.rows &&
      warn`No level has two rows. Check that ${level} is not the row’s number.`,
    isLong &&
      sums.players === 1 &&
      warn`All ${sums.rows} rows are one player’s. Check that ${player} names players.`,
    has(log, 'players') &&
      levels.some(({ players = 0, attempts = Infinity }) => players > attempts) &&
      warn`${fieldPhrase(log, 'players')} counts more players than some levels have attempts.`,
  ]
  const rival = log.settled.columns?.level
    ? undefined
    : nominees(log, 'level').find(
        (column) => column.values.length > (log.fields.level?.[0]?.values.length ?? 0),
      )
  if (rival) doubts.push(warn`${unusedColumnPhrase(rival)} could name the level too.`)
  const isSummed =
    !has(log, 'player') &&
    rows.hasRepeats &&
    !rows.meanings &&
    has(log, 'attempts', 'players', 'winRate', 'failRate')
  const breakdowns = unusedColumns(log).filter(
    (column) =>
      varies(column) && column.values.length <= sums.rows / 2 && !BREAKDOWN.test(headerWords(column.header)),
  )
  if (isSummed && (breakdowns.length > 0 || has(log, 'players'))) {
    const twice =
      has(log, 'players') && rows.results.counting.players !== 'total'
        ? ' Someone in two of them counts as two players.'
        : ''
    doubts.push(
      warn`A level has several rows, which are added up. ${fieldPhrase(log, 'world', 'No column')} makes them different levels.${twice}`,
    )
  }
  return doubts.filter((doubt) => doubt !== false && doubt !== undefined)
}

const DOES: Record<Meaning, [one: string, many: string]> = {
  start: ['begins an attempt', 'begin an attempt'],
  win: ['is a win', 'are wins'],
  loss: ['is a loss', 'are losses'],
  quit: ['gives an attempt up', 'give an attempt up'],
  end: ['ends an attempt', 'end an attempt'],
  nothing: ['is not counted', 'are not counted'],
}

export function meaningSentences(log: Log, { meanings }: ReadRows, { unfinished }: Tally): Sentence[] {
  const sentences = (['event', 'outcome'] as const).flatMap((field) => {
    const values = meanings?.[`${field}s`] ?? []
    if (!has(log, field)) return []
    const offered = Object.entries(DOES).filter(([meaning]) =>
      field === 'event' ? meaning !== 'end' || has(log, 'outcome') : meaning !== 'end' && meaning !== 'start',
    )
    const named = (own: readonly Value[]) => {
      const phrases = own
        .toSorted((a, b) => b.rows - a.rows)
        .filter(({ text }) => !text.includes('@'))
        .slice(0, MAX_NAMED)
        .map(({ text, meaning }): Phrase => ({
          ...pick(
            'This value',
            meaning,
            offered.map(([each, [does]]) => [each as Meaning, does] as const),
            (chosen) => ({ [`${field}s`]: { [text]: chosen } }),
          ),
          text: excerpt(text),
          literal: true,
        }))
      return listed(
        own.length > phrases.length ? [...phrases, `${own.length - phrases.length} more`] : phrases,
      )
    }
    const withMeaning = (meaning?: Meaning) => values.filter((value) => value.meaning === meaning)
    const clauses = (['start', 'win', 'loss', 'quit', 'end'] as const).flatMap((meaning) => {
      const own = withMeaning(meaning)
      return own.length > 0 ? [[...named(own), ` ${DOES[meaning][own.length > 1 ? 1 : 0]}`]] : []
    })
    const [ignored, unknown] = [withMeaning('nothing'), withMeaning(undefined)]
    const rows = ignored.reduce((total, value) => total + value.rows, 0)
    return [
      clauses.length > 0
        ? say`${fieldPhrase(log, field)} gives the ${field}: ${clauses.flatMap((clause, at) => (at > 0 ? ['; ', ...clause] : clause))}.`
        : warn`No value under ${fieldPhrase(log, field)} is known to end an attempt.`,
      ...(rows > 0
        ? [
            warn`${count(rows, 'row')} of ${count(ignored.length, `other ${field}`)} ${rows === 1 ? 'is' : 'are'} not counted: ${named(ignored)}.`,
          ]
        : []),
      ...(unknown.length > 0
        ? [
            warn`Say what ${named(unknown)} ${unknown.length === 1 ? 'means' : 'mean'}, and those rows will count.`,
          ]
        : []),
    ]
  })
  if (unfinished > 0)
    sentences.push(warn`${count(unfinished, 'attempt')} started and never ended; each counts as a loss.`)
  return sentences
}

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
  const rest = unused.filter((column) => column !== setbacks)
  return [
    ...(spare.length > 0 ? [say`${listed(spare).flat()}.`] : []),
    ...(setbacks
      ? [
          warn`${unusedColumnPhrase(setbacks, 'losses')} is not used. If each is a lost attempt, use it as the losses.`,
        ]
      : []),
    ...(rest.length > 0 ? [say`Not used: ${listed(rest.map((column) => unusedColumnPhrase(column)))}.`] : []),
  ]
}

/** A column with few values can also choose the rows that count. */
function unusedColumnPhrase(column: Column, likeliest = 'level'): Phrase {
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
    !holdsAddresses(column) &&
    !(holdsCodes(column) && !BREAKDOWN.test(headerWords(header)))
  const filters = (isCategory ? values : []).map((value): Choice => ({
    label: `Count only rows with “${excerpt(value)}”`,
    settings: { only: { [header]: [value] } },
    current: false,
  }))
  return { ...phrase, choices: [...phrase.choices, ...filters] }
}

function withUnpacking(phrase: Phrase, [column, other]: readonly Column[]): Phrase {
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
