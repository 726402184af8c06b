import * as z from 'zod'
import { count } from '../text'

const amount = z.number().min(0)
const share = amount.max(1)

/** All that is kept of one level's rows. A figure that the data cannot give is absent. */
export const levelResultSchema = z.looseObject({
  /** As the data spells it. */
  level: z.string(),
  /** Its id with or without its world, whichever `level` is not. An item may have that one. */
  alias: z.string().optional(),
  rows: amount,
  players: amount.optional(),
  /** Players with at least one win. */
  winners: amount.optional(),
  attempts: amount.optional(),
  wins: amount.optional(),
  /** What the attempts are worth as evidence, where that is less because few players made many of them. */
  independentAttempts: amount.optional(),
  /** From a sheet that gives a rate, but no attempts. */
  statedWinRate: share.optional(),
  medianSeconds: amount.optional(),
  /** For the typical player of the whole log, each with its 95% interval. Only rows that name players give them. */
  adjustedWinRate: share.optional(),
  adjustedWinRateLow: share.optional(),
  adjustedWinRateHigh: share.optional(),
  adjustedSeconds: amount.optional(),
  adjustedSecondsLow: amount.optional(),
  adjustedSecondsHigh: amount.optional(),
})

/** Rows of one kind that deserve a look. */
const oddRowsSchema = z.looseObject({
  kind: z.string(),
  /** What the rows have in common: "more wins than attempts". */
  trait: z.string(),
  rows: amount,
  /** `counted` and `excluded` are the designer's choice; the other rows cannot be counted. */
  treatment: z.enum(['counted', 'excluded', 'unreadable', 'ignored']),
  /** The header of the cells at fault. */
  column: z.string().optional(),
  examples: z.array(z.looseObject({ line: z.number() })),
})

export const playtestSchema = z.looseObject({
  schemaVersion: z.literal(1),
  /** The name of the file. */
  source: z.string(),
  /** Which of the file's rows, where it was split: "build 1.2". */
  part: z.string().optional(),
  /** No real player made these results. */
  simulated: z.boolean().optional(),
  rows: amount,
  players: amount.optional(),
  /** In the order in which they were played. */
  levels: z.array(levelResultSchema),
  oddRows: z.array(oddRowsSchema),
  /** How the file was read, where there was a choice. */
  notes: z.array(z.string()),
})

export type LevelResult = z.infer<typeof levelResultSchema>
export type OddRows = z.infer<typeof oddRowsSchema>
export type Playtest = z.infer<typeof playtestSchema>

export function describeOddRows(odd: OddRows): string {
  const { rows, trait, treatment } = odd
  const fate = treatment === 'counted' ? 'counted' : treatment === 'excluded' ? 'excluded' : 'left out'
  const [has, is] = rows === 1 ? ['has', 'is'] : ['have', 'are']
  return `${count(rows, 'row')} ${has} ${trait}, and ${is} ${fate}: ${placesOf(odd)}.`
}

/** `line 3, line 9 and others, column "wins"`. */
export function placesOf({ rows, column, examples }: OddRows): string {
  const lines = examples.map(({ line }) => `line ${line}`).join(', ')
  return `${lines}${rows > examples.length ? ' and others' : ''}${column === undefined ? '' : `, column "${column}"`}`
}
