import type * as z from 'zod'
import type { Cell, CellEdits } from './columns'
import type { Exporter } from './exporter'
import type { Item } from './item'
import type { JsonObject } from './json'
import type { Loader } from './loader'
import type { Model } from './model'
import type { Problem, Result } from './result'
import type { Sandbox, Script } from './sandbox'
import type { Scoring } from './scoring'
import type { Term } from './term'

export type Verdict = 'solved' | 'unsolvable' | 'undecided' | 'invalid'

/** One check that an item must pass before it is promoted. */
export interface Gate {
  id: string
  label: string
  passed: boolean
  reason: string
}

/** A caution about some content. */
export interface Warning extends Problem {
  /** The code of its finding, for a kind of warning that has one of its own. */
  code?: string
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
  warnings: Warning[]
  /** Whatever the game's own view needs, such as the solution. */
  detail?: Detail
  /** Measuring again may answer differently, as after a script was stopped, so this one is never stored. */
  transient?: boolean
  /** Nothing was measured, as the user has not allowed the game's script. */
  awaitsScript?: boolean
}

/** The heavy half of a game. It is loaded on demand, in workers and on the command line. */
export interface Engine<Content = unknown, GameModel extends Model = Model, Detail = unknown> {
  /** Never throws for bad content: that is the verdict `invalid`. `needsSandbox` asks for a `sandbox`. */
  measure(
    content: unknown,
    model: GameModel,
    sandbox?: Sandbox,
  ): Measurement<Detail> | Promise<Measurement<Detail>>
  /** The solver's working as plain text, for attaching as evidence. */
  trace(content: unknown, model: GameModel, sandbox?: Sandbox): string | Promise<string>
  /** Makes one piece of content for a tier. The same seed gives the same content. */
  generate?(request: { tier: string; seed: string }, model: GameModel): Result<Generated<Content>>
}

export interface Generated<Content = unknown> {
  /** Unique to the content, and safe as a file name. */
  id: string
  name: string
  content: Content
}

/** A number that items hold beside their metrics, such as a win rate, to which a model can be fitted. */
export interface CalibrationTarget {
  id: string
  label: string
  /** What the values are, where the label does not say. */
  hint?: string
  /** The likely meaning of a higher value. */
  higher: 'harder' | 'easier'
  valueOf: (item: Item) => number | undefined
  isThin?: (item: Item) => boolean
}

export interface OwnFiles {
  modelPath: string
  /** The files that describe the whole game, not one item. */
  indexPaths: readonly string[]
  /** Whether a path within a project is one of the game's files. */
  includes(path: string): boolean
  /** A measurement knows only content, so its problems can name only a part of an item. */
  pathOfPart(itemId: string, part: string | undefined): string
  /** The track that its files name as the one to start on. */
  defaultTrack?(headers: ReadonlyMap<string, JsonObject>): string | undefined
}

/**
 * The light half of a game: all that the shared screens need to know about it. Whatever takes a model may differ
 * between two games of one type.
 */
export interface Game<Content = unknown, GameModel extends Model = Model, Detail = unknown> {
  id: string
  name: string
  /** Raise it whenever `measure` may answer differently; that empties the cache. */
  engineVersion: number
  contentSchema: z.ZodType<Content>
  modelSchema: z.ZodType<GameModel>
  /** With a bundled model the game is in every project. Without one, designers add as many as they like. */
  bundledModel?: GameModel
  /**
   * The key of a document whose meaning depends on the model, so that the model's file is always written with it.
   * Where a folder has that document and no model file, `assumed` applies in place of the bundled model.
   */
  modelBoundDocument?: { key: string; assumed: GameModel }
  /**
   * What its items share, such as images. The document `<kind>/<game id>` holds them by id, in its field `<kind>`.
   * One that no item uses any more is dropped.
   */
  attachments?: { kind: string; usedBy(content: unknown): string[] }
  /** For a game whose files lie outside `studio/`. It also needs a `GameStorage`, to read and write them. */
  ownFiles?: OwnFiles
  /** For a game whose own program must be able to load those files. */
  loader?: Loader<GameModel>
  /** Its engine has `generate`. */
  hasGenerator?: boolean
  /** An item that fails a gate cannot ship, whatever its class. Without this, gates judge only generated items. */
  gatesBlockShipping?: boolean
  /** By a gate's id, what to do about an item that fails it. */
  gateFixes?: Partial<Record<string, string>>
  /** Its `measure` only reads numbers, so sparing a measurement gains nothing. */
  measuresInstantly?: boolean
  /** Nobody knows whether a higher metric is harder, so calibration may turn a metric round. */
  guessesDirections?: boolean
  /** Whether its engine does the work for this model in a sandbox, and so must be given one. */
  needsSandbox?(model: GameModel): boolean
  /** The designer's script that would run there, if this model has one. */
  scriptOf?(model: GameModel): Script | undefined
  /** What an approval vouches for, where that is not just the whole content. A change to either makes it stale. */
  reviewed?(content: unknown, model: GameModel): { content: unknown; rules: unknown }
  /** What one item is called: "level", "puzzle". */
  noun(model: GameModel): string
  mechanics(model: GameModel): readonly Term[]
  /** Tiers from easiest to hardest. */
  ladder(model: GameModel): Term[]
  scoring(model: GameModel): Scoring
  /** The inverse of `scoring`. It keeps every other field of the model, known or not. */
  withScoring(model: GameModel, scoring: Scoring): GameModel
  /** The part of the model that `measure` reads. A change to the rest only scores items again. */
  measureSettings(model: GameModel): unknown
  /** Why a model that fits the schema cannot be saved. One that is stored already still opens. */
  modelProblems?(model: GameModel): Problem[]
  /** For an item that lies in a world, what a playtest may call it: with that world, "1-3", and without, "3". */
  keysOf?(item: Item, model: GameModel): string[]
  /** What the designer's own file says of an item, by column. Read it through `cellsOfItem`. */
  cellsOf?(item: Item): Cell[]
  cellEdits?: CellEdits<GameModel>
  /** The world or chapter that an item's source puts it in. */
  chapterOf?(item: Item, model: GameModel): string | undefined
  calibrationTargets?(items: readonly Item[], model: GameModel): CalibrationTarget[]
  loadExporter?(): Promise<Exporter<GameModel>>
  loadEngine(): Promise<Engine<Content, GameModel, Detail>>
}

/** The types of game that a build knows, in the order of menus. Whatever reads a project is handed one. */
export type Catalogue = readonly Game[]

export function findGame(catalogue: Catalogue, type: string): Game | undefined {
  return catalogue.find((game) => game.id === type)
}

export type ModelOf<G extends Game> = z.output<G['modelSchema']>
export type DetailOf<G extends Game> = G extends Game<unknown, Model, infer Detail> ? Detail : never

/** An item's content as it is stored, if it has the game's shape. Only the engine can say whether it is valid. */
export function contentOf<Content>(game: Game<Content>, item: Item | undefined): Content | undefined {
  const fits = (content: unknown): content is Content => game.contentSchema.safeParse(content).success
  return item && fits(item.content) ? item.content : undefined
}

/** The contents that fit the game's schema. */
export function contentsOf<Content>(game: Game<Content>, items: readonly Item[]): Content[] {
  return items.flatMap((item) => contentOf(game, item) ?? [])
}

/** No answer, for a reason that lies outside the content. */
export function interruptedMeasurement(summary: string): Measurement<never> {
  return { ...invalidMeasurement([]), verdict: 'undecided', summary, transient: true }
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
