import type { DetailOf, Game, Measurement, ModelOf } from './game'
import { hashOf } from './hash'
import type { Model } from './model'
import type { Script } from './sandbox'
import { scoreOf, tierOfScore, type Score, type Scoring } from './scoring'
import type { Term } from './term'

/** A measurement scored under one model. Only a solved item has a score, parts, a vector and a tier. */
export interface Rating<Detail = unknown> extends Measurement<Detail>, Partial<Score> {
  modelVersion: string
}

/** A game under one model: what ratings, overrides and ramps are judged against. */
export interface Rubric<G extends Game = Game> {
  game: G
  model: ModelOf<G>
  noun: string
  mechanics: readonly Term[]
  ladder: Term[]
  scoring: Scoring
  needsSandbox: boolean
  script: Script | undefined
  /** Equal for two rubrics exactly when they measure all content alike. */
  measureKey: string
}

const rubrics = new WeakMap<Model, Rubric>()

/** The same model object gives the same rubric object, so that it can key a memo. */
export function rubricOf(game: Game, model: Model): Rubric {
  let rubric = rubrics.get(model)
  if (rubric?.game !== game) {
    rubric = {
      game,
      model,
      noun: game.noun(model),
      mechanics: game.mechanics(model),
      ladder: game.ladder(model),
      scoring: game.scoring(model),
      needsSandbox: game.needsSandbox?.(model) ?? false,
      script: game.scriptOf?.(model),
      measureKey: hashOf([game.id, game.engineVersion, game.measureSettings(model)]),
    }
    rubrics.set(model, rubric)
  }
  return rubric
}

/** A model is checked against its game's schema where it is read, so the game tells the model's type. */
export function isRubricOf<G extends Game>(game: G, rubric: Rubric): rubric is Rubric<G> {
  return rubric.game === game
}

/** The key under which a measurement is cached. */
export function measurementKey(rubric: Rubric, content: unknown): string {
  return `${rubric.measureKey}:${hashOf(content)}`
}

export function rate<Detail>({ model, scoring }: Rubric, measurement: Measurement<Detail>): Rating<Detail> {
  const { modelVersion } = model
  if (measurement.verdict !== 'solved') return { ...measurement, tier: undefined, modelVersion }
  const metrics = scoring.standIns ? { ...scoring.standIns, ...measurement.metrics } : measurement.metrics
  const score = scoreOf(scoring, metrics)
  const tier = measurement.tier ?? tierOfScore(scoring.tierBounds ?? [], score.score)
  return { ...measurement, ...score, metrics, tier, modelVersion }
}

/** A rating with the type of its game's detail, for that game's own screens. Another game's rating gives nothing. */
export function ratingFor<G extends Game>(
  game: G,
  { rubric, rating }: { rubric: Rubric; rating: Rating | undefined },
) {
  return rubric.game === game ? (rating as Rating<DetailOf<G>> | undefined) : undefined
}

/** A tier's position on the ladder, from 0, or -1 for a name that is not on it. */
export function rankOf(ladder: readonly Term[], tier: string | undefined): number {
  return ladder.findIndex(({ id }) => id === tier)
}
