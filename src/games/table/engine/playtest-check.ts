import type { Observation } from '#core/playtest/observation'
import { spearman } from '#core/statistics/correlation'
import { count } from '#core/text'
import { matchLevels } from '#imports/playtest/matching'
import { pick, warn, type Sentence } from '#imports/reading'
import { quoted } from '#imports/sheet/columns'
import { keysOfRow } from './keys'
import type { SheetLevel } from './levels'
import { readMetric } from './metric-cell'
import type { TableModel } from './model'

/** A weaker rank correlation is no clear disagreement, however many levels show it. */
const CLEAR = 0.4
/** Standard errors from 0, for 95%. */
const BEYOND_CHANCE = 1.96

export function matchPlayed(
  levels: readonly SheetLevel[],
  { identity }: TableModel,
  played: readonly Observation[],
) {
  return matchLevels(played, levels, ({ id, content }) => keysOfRow(id, content.cells, identity))
}

/** Warns of each metric that points one way in the model, and clearly the other way among players. */
export function playtestSentences(
  levels: readonly SheetLevel[],
  model: TableModel,
  played: readonly Observation[],
): Sentence[] {
  if (played.length === 0) return []
  const matches = matchPlayed(levels, model, played)
  const observed = played.flatMap(({ level, difficulty }) => {
    const cells = matches.get(level)?.content.cells
    return cells && difficulty !== undefined ? { cells, difficulty } : []
  })
  return model.metrics.flatMap((metric) => {
    const pairs = observed
      .map(({ cells, difficulty }) => ({ ...readMetric(cells, metric), difficulty }))
      .filter(({ state }) => state === 'number' || state === 'unlimited')
    const correlation = spearman(
      pairs.map(({ value }) => value),
      pairs.map(({ difficulty }) => difficulty),
    )
    const against = metric.inverted ? correlation : -correlation
    if (!(against >= Math.max(CLEAR, BEYOND_CHANCE / Math.sqrt(pairs.length - 1)))) return []
    const [taken, found] = metric.inverted ? (['easier', 'harder'] as const) : (['harder', 'easier'] as const)
    const phrase = pick(
      `Direction of ${metric.column}`,
      taken,
      [
        [taken, taken],
        [found, found],
      ],
      (use) => ({ metrics: { [metric.column]: use } }),
    )
    return warn`More of ${quoted(metric.column)} is taken as ${phrase}, but players found such levels ${found}: the rank correlation is ${correlation.toFixed(2)} over ${count(pairs.length, 'level')}.`
  })
}
