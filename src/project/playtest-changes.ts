import { changesBetween, type LevelChange } from '#core/playtest/changes'
import { hasAdjusted, type Basis, type Figure } from '#core/playtest/observation'
import type { Playtest } from '#core/playtest/playtest'
import { matchLevels } from '#imports/playtest/matching'
import { matchPlaytest, type ObservedLevel } from './observed'
import type { GamePlaytest } from './playtests'
import type { Project } from './project'

export type ChangedLevel = LevelChange & Pick<ObservedLevel, 'name' | 'item'> & { level: string }

export interface PlaytestChanges {
  /** Those that both playtests have. */
  figures: Figure[]
  figure: Figure
  /** In the later one's order, with each level that only the earlier has after the one that it followed there. */
  levels: ChangedLevel[]
  adjusted: boolean
}

/** Nothing if the two share no kind of figure. Adjusted figures are only ever held against adjusted ones. */
export function changesIn(
  project: Project,
  gameId: string,
  playtests: readonly [before: Playtest, after: Playtest],
  wanted: { figure?: string; basis: Basis },
): PlaytestChanges | undefined {
  const basis = playtests.every(({ levels }) => hasAdjusted(levels)) ? wanted.basis : 'raw'
  const [before = [], after = []] = playtests.map(
    (playtest) => matchPlaytest(project, gameId, playtest, basis).levels,
  )
  const figures = (['winRate', 'seconds'] as const).filter((figure) =>
    [before, after].every((levels) => levels.some(({ observation }) => observation.estimates[figure])),
  )
  const figure = figures.find((each) => each === wanted.figure) ?? figures[0]
  if (!figure) return undefined
  const pairs = pairUp(before, after)
  const changes = changesBetween(
    pairs.map(([was, now]) => ({ before: was?.observation, after: now?.observation })),
    figure,
  )
  const levels = pairs.map(([was, now], at) => {
    const { name, item, observation } = (now ?? was)!
    return { ...changes[at]!, name, item, level: item?.id ?? observation.level }
  })
  return { figures, figure, levels, adjusted: changes.some((change) => change.after?.adjusted) }
}

type Pair = [before: ObservedLevel | undefined, after: ObservedLevel | undefined]

/** Two spellings of one item are one level, and so are ids that match each other as they would an item. */
function pairUp(before: readonly ObservedLevel[], after: readonly ObservedLevel[]): Pair[] {
  const idOf = ({ item, observation }: ObservedLevel) => item?.id ?? observation.level
  const partners = matchLevels(
    before.map(idOf),
    after.map((level) => ({ id: idOf(level), name: idOf(level), level })),
  )
  const earlier = new Map<ObservedLevel, ObservedLevel>()
  const followers = new Map<ObservedLevel | undefined, Pair[]>([[undefined, []]])
  let last: ObservedLevel | undefined
  for (const level of before) {
    const partner = partners.get(idOf(level))?.level
    if (partner && !(level.item && partner.item && level.item !== partner.item)) {
      earlier.set(partner, level)
      followers.set((last = partner), [])
    } else followers.get(last)!.push([level, undefined])
  }
  return [
    ...followers.get(undefined)!,
    ...after.flatMap((level): Pair[] => [[earlier.get(level), level], ...(followers.get(level) ?? [])]),
  ]
}

/** The two to compare unless the user chooses: the last two parts of the file in use, or it and the whole before it. */
export function likeliestPair(held: readonly GamePlaytest[], inUse: Playtest | undefined): GamePlaytest[] {
  const at = held.findIndex(({ playtest }) => playtest === inUse)
  const isWhole = ({ playtest }: GamePlaytest) => playtest.part === undefined
  const start = held.findLastIndex((each, index) => index <= at && isWhole(each))
  const parts = held
    .slice(start + 1)
    .filter((each) => !isWhole(each) && each.playtest.source === inUse?.source)
  if (start === at && parts.length >= 2) return parts.slice(-2)
  const alike = [start === at ? held.filter(isWhole) : parts, held].find(({ length }) => length >= 2) ?? []
  const from = Math.max(0, alike.indexOf(held[at]!) - 1)
  return alike.slice(from, from + 2)
}
