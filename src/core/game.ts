import type * as z from 'zod'
import type { Model } from './model'
import type { Problem, Result } from './result'
import type { Scoring } from './scoring'

/** A name that programs use, with the words that a designer reads. */
export interface Term {
  id: string
  label: string
  definition?: string
}

export type Verdict = 'solved' | 'unsolvable' | 'undecided' | 'invalid'

/** One check that an item must pass before it is promoted. */
export interface Gate {
  id: string
  label: string
  passed: boolean
  reason: string
}

/** What an engine found out about some content. It is cached, so it is small, plain data. */
export interface Measurement<Detail = unknown> {
  verdict: Verdict
  /** One sentence on what was found, such as "Solved in 12 actions, the fewest possible." */
  summary: string
  /** Raw values by metric id. An item that is not solved may have none. */
  metrics: Record<string, number>
  /** For games whose tier does not follow from the score. */
  tier?: string
  /** Ids of the mechanics that the solution uses. */
  mechanics: string[]
  gates: Gate[]
  /** Why the content is invalid. */
  problems: Problem[]
  warnings: Problem[]
  /** Whatever the game's own view needs, such as the solution. */
  detail?: Detail
}

/** The heavy half of a game. It is loaded on demand, in workers and on the command line. */
export interface Engine<GameModel extends Model = Model, Detail = unknown> {
  /** Never throws for bad content: that is the verdict `invalid`. */
  measure(content: unknown, model: GameModel): Measurement<Detail>
  /** The solver's working as plain text, for attaching as evidence. */
  trace(content: unknown, model: GameModel): string
  /** Makes one piece of content for a tier. The same seed gives the same content. */
  generate?(request: { tier: string; seed: string }, model: GameModel): Result<Generated>
}

export interface Generated {
  /** Unique to the content, and safe as a file name. */
  id: string
  name: string
  content: unknown
}

/** The light half of a game: all that the shared screens need to know about it. */
export interface Game<GameModel extends Model = Model, Detail = unknown> {
  id: string
  name: string
  /** Position among the games in menus. */
  order: number
  /** What one item is called: "level", "puzzle". */
  noun: string
  /** Raise it whenever `measure` may answer differently; that empties the cache. */
  engineVersion: number
  contentSchema: z.ZodType
  modelSchema: z.ZodType<GameModel>
  /** With a bundled model the game is in every project. Without one, designers add as many as they like. */
  bundledModel?: GameModel
  mechanics: readonly Term[]
  /** Tiers from easiest to hardest. */
  ladder(model: GameModel): Term[]
  scoring(model: GameModel): Scoring
  /** The inverse of `scoring`. It keeps every other field of the model, known or not. */
  withScoring(model: GameModel, scoring: Scoring): GameModel
  /** The part of the model that `measure` reads. A change to the rest only scores items again. */
  measureSettings(model: GameModel): unknown
  loadEngine(): Promise<Engine<GameModel, Detail>>
}

export function invalidMeasurement(problems: Problem[]): Measurement<never> {
  return {
    verdict: 'invalid',
    summary: problems[0]?.cause ?? 'The content cannot be read.',
    metrics: {},
    mechanics: [],
    gates: [],
    problems,
    warnings: [],
  }
}
