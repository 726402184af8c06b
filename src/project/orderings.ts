import type { LevelWinRate } from '#core/cohort'
import type { Item } from '#core/item'
import type { Observation } from '#core/playtest/observation'
import { MAX_SCORE } from '#core/scoring'
import { fitLinear, predict } from '#core/statistics/regression'
import type { Track } from '#core/track'
import { observedIn } from './observed'
import { keyOf, tracksOf, type Project, type Ratings } from './project'

/** A place in an ordering. It may have an item, an observation, both or, in a planned slot, neither. */
export interface Stop {
  name: string
  item?: Item
  observation?: Observation
}

/** An order in which levels are played: a track, or the order of the playtest data. */
interface Ordering {
  id: string
  label: string
  track?: Track
  stops: Stop[]
}

export const PLAYED_ORDER = 'data'

export function orderingsIn(project: Project, gameId: string): Ordering[] {
  const observed = observedIn(project, gameId)
  const orderings: Ordering[] = tracksOf(project, gameId)
    .filter(({ slots }) => slots.length > 0)
    .map((track) => ({
      id: `track:${track.id}`,
      label: track.title,
      track,
      stops: track.slots.map(({ itemId, title }) => {
        const item = itemId === undefined ? undefined : project.items.get(keyOf(gameId, itemId))
        const name = title || item?.name || itemId || 'Empty slot'
        return { name, item, observation: item && observed?.byItem.get(item.id) }
      }),
    }))
  if (!observed) return orderings
  return [...orderings, { id: PLAYED_ORDER, label: 'The order played', stops: observed.levels }]
}

export interface NamedWinRate extends LevelWinRate {
  name: string
  /** Otherwise the win rate is estimated from the score. */
  observed: boolean
}

/** Without enough observed levels to fit a line, these are taken as the win rates at scores 0 and 100. */
export const ASSUMED_WIN_RATES = { easiest: 0.9, hardest: 0.15 }
const MIN_FITTED_LEVELS = 5

const logit = (share: number) => Math.log(share / (1 - share))

/**
 * The raw rate, since the forecast itself thins the cohort: an adjusted one would allow for that twice. Half a win and
 * half a loss are added, so that 0 of 3 is not taken for a wall.
 */
function temperedRate({ winRate, attempts, players }: Observation): number | undefined {
  const trials = attempts ?? players ?? 100
  return winRate === undefined ? undefined : (winRate * trials + 0.5) / (trials + 1)
}

/** Turns stops into win rates: observed where there is one, and otherwise estimated from the score. */
export function winRateEstimator(project: Project, ratings: Ratings, gameId: string) {
  const scoreOf = (item?: Item) => item && ratings(item)?.score
  const known = (observedIn(project, gameId)?.levels ?? []).flatMap(({ item, observation }) => {
    const [score, rate] = [scoreOf(item), temperedRate(observation)]
    return score === undefined || rate === undefined ? [] : { score, lossOdds: -logit(rate) }
  })
  const fitted = known.length >= MIN_FITTED_LEVELS
  const { easiest, hardest } = ASSUMED_WIN_RATES
  const line = fitted
    ? fitLinear(
        known.map(({ score }) => [score]),
        known.map(({ lossOdds }) => lossOdds),
        { nonNegative: true },
      )
    : { intercept: -logit(easiest), weights: [(logit(easiest) - logit(hardest)) / MAX_SCORE] }

  /** A stop with neither a win rate nor a score is left out. */
  function winRatesOf(stops: readonly Stop[]): NamedWinRate[] {
    return stops.flatMap(({ name, item, observation }) => {
      const [score, rate] = [scoreOf(item), observation && temperedRate(observation)]
      const winRate = rate ?? (score === undefined ? undefined : 1 / (1 + Math.exp(predict(line, [score]))))
      const id = item ? `item:${item.id}` : `level:${observation?.level}`
      return winRate === undefined ? [] : { id, name, winRate, observed: rate !== undefined }
    })
  }
  return { winRatesOf, fitted }
}
