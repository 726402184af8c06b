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
import { matchLevels } from '#imports/playtest/matching'
import { playtestInUse } from './playtests'
import { itemsOf, rubricIn, type Project } from './project'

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

/** Of the playtest in use. It is the same object for as long as that and the items stay the same. */
export function observedIn(
  project: Library & Pick<Project, 'documents'>,
  gameId: string,
  basis?: Basis,
): Observed | undefined {
  const playtest = playtestInUse(project, gameId)
  return playtest && matchPlaytest(project, gameId, playtest, basis)
}
