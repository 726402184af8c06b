import type { Game, Measurement, Term } from './game'
import { hashOf } from './hash'
import type { Model } from './model'
import { scoreOf, tierOfScore, type Score, type Scoring } from './scoring'

/** A measurement scored under one model. Only a solved item has a score, parts, a vector and a tier. */
export interface Rating<Detail = unknown> extends Measurement<Detail>, Partial<Score> {
  modelVersion: string
}

/** A game under one model: what ratings, overrides and ramps are judged against. */
export interface Rubric {
  game: Game
  model: Model
  ladder: Term[]
  scoring: Scoring
  /** Equal for two rubrics exactly when they measure all content alike. */
  measureKey: string
}

const rubrics = new WeakMap<Model, Rubric>()

/** The same model object gives the same rubric object, so that it can key a memo. */
export function rubricOf(game: Game, model: Model): Rubric {
  let rubric = rubrics.get(model)
  if (rubric?.game !== game) {
    const measureKey = hashOf([game.id, game.engineVersion, game.measureSettings(model)])
    rubric = { game, model, ladder: game.ladder(model), scoring: game.scoring(model), measureKey }
    rubrics.set(model, rubric)
  }
  return rubric
}

/** The key under which a measurement is cached. */
export function measurementKey(rubric: Rubric, content: unknown): string {
  return `${rubric.measureKey}:${hashOf(content)}`
}

export function rate<Detail>({ model, scoring }: Rubric, measurement: Measurement<Detail>): Rating<Detail> {
  const { modelVersion } = model
  if (measurement.verdict !== 'solved') return { ...measurement, tier: undefined, modelVersion }
  const score = scoreOf(scoring, measurement.metrics)
  const tier = measurement.tier ?? tierOfScore(scoring.tierBounds ?? [], score.score)
  return { ...measurement, ...score, tier, modelVersion }
}

/** A tier's position on the ladder, from 0, or -1 for a name that is not on it. */
export function rankOf(ladder: readonly Term[], tier: string | undefined): number {
  return ladder.findIndex(({ id }) => id === tier)
}

/** The label of a tier, mechanic or other term; an unknown id is shown as it is. */
export function labelOf(terms: readonly Term[], id: string): string {
  return terms.find((term) => term.id === id)?.label ?? id
}
