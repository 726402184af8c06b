// Sums up the whole file and each part of it, with the levels in order.
import type { Plays } from '#core/playtest/plays'
import type { Playtest } from '#core/playtest/playtest'
import type { Sentence } from '../reading'
import type { Log } from './log'
import type { Matrix } from './matrix'
import { meaningSentences } from './meaning-sentences'
import { orderLevels } from './order'
import type { ReadRows } from './rows'
import { readSplit } from './split'
import { tally, type Tally } from './tally'

/** Sums by level, and what `withAdjusted` needs to make them fair. */
export interface RawPlaytest {
  playtest: Playtest
  plays: Plays
}

/** The whole file, and then each part if the recipe splits it. */
export type RawPlaytests = [RawPlaytest, ...RawPlaytest[]]

export function sumUp(source: string, log: Log, rows: ReadRows, matrix: Matrix | undefined) {
  const whole = tally(rows, rows.odd.counts)
  const { order, sentence } = orderLevels(
    whole.levels,
    whole.plays,
    rows.clocks.dates !== undefined,
    log.settled.levelOrder,
  )
  const split = readSplit(log, rows.clocks.dates)
  const parts = split.parts.flatMap(({ name, has: holds }) => {
    const sums = tally(rows, (row) => rows.odd.counts(row) && holds(row))
    const own = orderLevels(sums.levels, sums.plays, rows.clocks.dates !== undefined, log.settled.levelOrder)
    return sums.rows > 0 ? inOrder({ source, part: name }, sums, own.order) : []
  })
  const steps = [
    ...meaningSentences(log, rows, whole),
    ...(matrix ? [] : rows.results.sentences),
    ...(matrix && matrix.cells !== 'time' ? [] : rows.times.sentences),
    ...rows.clocks.sentences,
  ]
  return {
    whole,
    playtests: [inOrder({ source }, whole, order), ...parts] satisfies RawPlaytests,
    sentences: [
      ...(matrix ? steps.map(withoutColumnPhrases) : steps),
      ...(order.length > 1 ? [sentence] : []),
      ...split.sentences,
    ],
    splitColumn: split.column,
  }
}

/** A melted matrix's columns are not the file's. */
function withoutColumnPhrases(sentence: Sentence): Sentence {
  const parts = sentence.parts.map((part, at) =>
    typeof part !== 'string' && part.choices[0]?.settings.columns
      ? at === 0
        ? 'Each cell'
        : 'each level'
      : part,
  )
  return { ...sentence, parts }
}

function inOrder(
  names: Pick<Playtest, 'source' | 'part'>,
  sums: Tally,
  order: readonly number[],
): RawPlaytest {
  const places = new Int32Array(sums.levels.length)
  for (const [place, level] of order.entries()) places[level] = place
  return {
    playtest: {
      schemaVersion: 1,
      ...names,
      rows: sums.rows,
      ...(sums.players > 0 && { players: sums.players }),
      levels: order.map((level) => sums.levels[level]!),
      oddRows: [],
      notes: [],
    },
    plays: { ...sums.plays, levels: order.length, level: sums.plays.level.map((level) => places[level]!) },
  }
}
