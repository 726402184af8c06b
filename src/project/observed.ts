import type { Item } from '#core/item'
import {
  dropOffAlong,
  leadingFigure,
  observe,
  spikesAlong,
  type Basis,
  type Figure,
  type Observation,
} from '#core/playtest/observation'
import type { Playtest } from '#core/playtest/playtest'
import { exceedsTarget } from '#core/playtest/spikes'
import { matchLevels } from '#imports/playtest/matching'
import { playtestInUse } from './playtests'
import { itemsOf, rubricIn, type Project } from './project'
import { targetWinRates } from './target-curves'

export interface ObservedLevel {
  name: string
  observation: Observation
  /** Absent for a level of the data that is none of the game's items. */
  item?: Item
  /** How many times harder than the levels around it, if it is a spike. Like drop-off, it follows the order played. */
  spike?: number
  dropOff?: number
}

/** A game's playtest, with its levels matched to the items that the game has now. */
export interface Observed {
  playtest: Playtest
  /** What difficulty and spikes are judged by. */
  figure: Figure
  /** In the order played. */
  levels: ObservedLevel[]
  byItem: ReadonlyMap<string, Observation>
  unmatched: string[]
}

type Matched = WeakMap<Playtest, { items: Project['items']; gameId: string; observed: Observed }>

const matched: Record<Basis, Matched> = { adjusted: new WeakMap(), raw: new WeakMap() }

type Library = Pick<Project, 'catalogue' | 'games' | 'items'>

/** The game's item for each level of a playtest that has one. */
export function matchItems(project: Library, gameId: string, { levels }: Playtest): Map<string, Item> {
  const rubric = project.games.has(gameId) ? rubricIn(project, gameId) : undefined
  return matchLevels(
    levels,
    itemsOf(project, gameId),
    (item) => rubric?.game.keysOf?.(item, rubric.model) ?? [],
  )
}

export function matchPlaytest(
  project: Library,
  gameId: string,
  playtest: Playtest,
  basis: Basis = 'adjusted',
): Observed {
  const last = matched[basis].get(playtest)
  if (last?.items === project.items && last.gameId === gameId) return last.observed
  const matches = matchItems(project, gameId, playtest)
  const observations = observe(playtest.levels, basis)
  const [spikes, dropOff] = [spikesAlong(observations), dropOffAlong(observations)]
  const levels = observations.map((observation, at) => {
    const item = matches.get(observation.level)
    const name = item?.name || observation.level.replace(/^\d+$/, 'Level $&')
    return { name, observation, item, spike: spikes[at], dropOff: dropOff?.[at] }
  })
  const observed = {
    playtest,
    figure: leadingFigure(observations),
    levels,
    byItem: new Map(
      levels.flatMap(({ item, observation }) => (item ? [[item.id, observation] as const] : [])),
    ),
    unmatched: levels.flatMap(({ item, observation }) => (item ? [] : observation.level)),
  }
  matched[basis].set(playtest, { items: project.items, gameId, observed })
  return observed
}

const judged = new WeakMap<Observed, Pick<Project, 'tracks' | 'documents'> & { observed: Observed }>()

/**
 * Of the playtest in use, without the spikes that a target curve of win rates intends. It is the same object for as long
 * as the playtest, the items and those spikes stay the same.
 */
export function observedIn(project: Project, gameId: string, basis?: Basis): Observed | undefined {
  const playtest = playtestInUse(project, gameId)
  const played = playtest && matchPlaytest(project, gameId, playtest, basis)
  if (played?.figure !== 'winRate') return played
  const { tracks, documents } = project
  const last = judged.get(played)
  if (last?.tracks === tracks && last.documents === documents) return last.observed
  const targets = targetWinRates(project, gameId)
  const levels = played.levels.map((level) =>
    isIntended(level, level.item && targets.get(level.item.id)) ? { ...level, spike: undefined } : level,
  )
  const was = last?.observed ?? played
  const observed = levels.every(({ spike }, at) => spike === was.levels[at]!.spike)
    ? was
    : { ...played, levels }
  judged.set(played, { tracks, documents, observed })
  return observed
}

function isIntended({ spike, observation }: ObservedLevel, percent: number | undefined): boolean {
  const rate = observation.estimates.winRate
  if (spike === undefined || percent === undefined || !rate) return false
  return !exceedsTarget({ ease: rate.value, high: rate.interval?.high ?? rate.value }, percent / 100)
}
