import type { Game } from '#core/game'
import { isJsonObject } from '#core/json'
import { ladderOf, withScoring } from '#core/metric-model'
import type { OwnDetail } from './engine/detail'
import { labelTargets } from './engine/labels'
import { cellsOfLevel, levelSchema, originOf, type Level } from './engine/level'
import { imagesUsedBy } from './engine/maps/map'
import { ownModelSchema, ownScoring, scriptOf, type OwnModel } from './engine/model'

export const OWN = 'own'

export type OwnGame = Game<Level, OwnModel, OwnDetail>

/** Any game whose levels are a designer's own grids or maps, solved by a rules script if it has one. */
export const game: OwnGame = {
  id: OWN,
  name: 'Your own game',
  engineVersion: 1,
  contentSchema: levelSchema,
  modelSchema: ownModelSchema,
  attachments: { kind: 'images', usedBy: imagesUsedBy },
  guessesDirections: true,
  noun: () => 'level',
  mechanics: () => [],
  ladder: ladderOf,
  scoring: ownScoring,
  withScoring,
  measureSettings: ({ rules, maxStates }) => rules && [rules, maxStates],
  needsSandbox: ({ rules }) => rules !== undefined,
  scriptOf,
  reviewed: (level, { rules }) => ({ content: isJsonObject(level) ? { ...level, name: '' } : level, rules }),
  cellsOf: cellsOfLevel,
  chapterOf: (item) => originOf(item)?.chapter,
  calibrationTargets: labelTargets,
  loadExporter: async () => (await import('./engine/exporter')).exporter,
  loadEngine: async () => (await import('./engine/engine')).engine,
}
