// What the reading says that a row is.
import { count } from '#core/text'
import { columnPhrase, listed, pick, say, warn, type Phrase, type Sentence } from '../reading'
import type { Recipe } from '../recipe'
import { isBlank } from '../sheet/cells'
import { quoted } from '../sheet/columns'
import { shareOf, type Table } from '../sheet/table'
import { FIELDS } from './fields'
import type { Log } from './log'
import type { Matrix, MatrixCells } from './matrix'

const SHAPES = {
  event: 'an event',
  attempt: 'an attempt',
  totals: 'a set of totals',
  matrix: 'a player, with a column for each level',
}

export function shapePhrase(shape: keyof typeof SHAPES, log?: Log): Phrase {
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
  // Under headers without numbers, plain numbers may as well be a player's score and coins.
  const isDoubtful =
    isGuess &&
    cells === 'time' &&
    !levels.some((column) => /\d/.test(column.header) || shareOf(column, (cell) => cell.includes(':')) > 0)
  const empty = levels.filter(({ values }) => values.every(isBlank)).map(({ header }) => quoted(header))
  return [
    (isDoubtful ? warn : say)`Each row is ${shapePhrase('matrix')}.`,
    say`${columnPhrase(FIELDS[2], [player.header], headers)} names the player, and ${{ ...which, text: count(levels.length, 'column'), literal: false }} are levels.`,
    (isGuess && cells === 'attempts' ? warn : say)`A cell holds ${held}. An empty one was not played.`,
    ...(empty.length > 0 ? [warn`Nobody played ${listed(empty)}.`] : []),
    ...(unused.length > 0 ? [warn`Not used: ${listed(unused)}.`] : []),
  ]
}
