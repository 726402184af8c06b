import { hashOf } from '#core/hash'
import type { Item } from '#core/item'
import { playtestNote } from '#core/override'
import { describeObservation, type Point } from '#core/playtest/comparison'
import type { Playtest } from '#core/playtest/playtest'
import type { Draft } from '../edit'
import { matchItems } from '../observed'
import {
  gameOfPlaytest,
  playtestInUse,
  playtestName,
  playtests,
  playtestsOf,
  type StoredPlaytest,
} from '../playtests'
import { itemKey, rubricIn } from '../project'
import type { ItemPair } from '../score-comparison'
import { draftOverride } from './overrides'

/** The first is a whole file, and comes into use. Any others are its parts. Results that the game has are not added again. */
export function addPlaytests(draft: Draft, gameId: string, added: readonly Playtest[]): void {
  const [whole] = added.map((playtest) => keepPlaytest(draft, gameId, playtest))
  if (whole !== undefined) choosePlaytest(draft, whole)
}

/** Stores a playtest after the game's others, unless one has the same results. Gives the id of either. */
export function keepPlaytest(draft: Draft, gameId: string, playtest: StoredPlaytest): string {
  const held = playtestsOf(draft.project, gameId)
  const id = `${gameId}/${resultsHash(playtest)}`
  const same = held.find((ours) => ours.id === id || `${gameId}/${resultsHash(ours.playtest)}` === id)
  if (same) return same.id
  const { priority: _, ...unchosen } = playtest
  playtests.put(draft, id, { ...unchosen, order: (held.at(-1)?.playtest.order ?? 0) + 1 })
  return id
}

function resultsHash({ levels, rows, players, part, simulated = false }: Playtest): string {
  return hashOf({ levels, rows, players, part, simulated }).slice(0, 12)
}

export function choosePlaytest(draft: Draft, id: string): void {
  const [playtest, gameId] = [playtests.get(draft.project, id), gameOfPlaytest(id)]
  if (!playtest || (playtest.priority && playtest === playtestInUse(draft.project, gameId))) return
  const priorities = playtestsOf(draft.project, gameId).map((other) => other.playtest.priority ?? 0)
  playtests.put(draft, id, { ...playtest, priority: Math.max(...priorities) + 1 })
}

/** Without a name, it goes by its source again. */
export function renamePlaytest(draft: Draft, id: string, typed: string): void {
  const playtest = playtests.get(draft.project, id)
  if (!playtest || typed.trim() === playtestName(playtest)) return
  const { name: _, ...unnamed } = playtest
  playtests.put(draft, id, typed.trim() ? { ...playtest, name: typed.trim() } : unnamed)
}

/** Results are matched by id or name, so those that an item no longer matches after `rename` take its new id. */
export function keepingResults(draft: Draft, item: Item, newId: string, rename: () => void): void {
  const spellingIn = (playtest: Playtest, itemId: string) =>
    [...matchItems(draft.project, item.game, playtest)].find(([, match]) => match.id === itemId)?.[0]
  const held = playtestsOf(draft.project, item.game)
  const spellings = held.map(({ playtest }) => spellingIn(playtest, item.id))
  rename()
  for (const [at, { id, playtest }] of held.entries()) {
    if (spellings[at] === undefined || spellingIn(playtest, newId) !== undefined) continue
    const levels = playtest.levels.map((each) =>
      each.level === spellings[at] ? { ...each, level: newId } : each,
    )
    playtests.put(draft, id, { ...playtest, levels })
  }
}

/** Drafts an override to the tier that players' results suggest, with those results as its evidence. */
export function overrideFromPlaytest(draft: Draft, point: Point<ItemPair>): void {
  const { item, observation, score, gap, tierRank, observedTierRank } = point
  const { ladder, model } = rubricIn(draft.project, item.game)
  const playtest = playtestInUse(draft.project, item.game)
  const [measured, observed] = [ladder[tierRank], ladder[observedTierRank]]
  if (!playtest || !measured || !observed) return
  const expected = observation.difficulty - gap
  const lines = [
    `Source: ${playtestName(playtest)}${playtest.simulated ? ' (simulated players)' : ''}`,
    ...describeObservation(observation),
    `Measured: ${measured.label}, score ${score}, under model ${model.modelVersion}`,
    `Observed difficulty: ${observation.difficulty.toFixed(0)}, where that score leads one to expect ${expected.toFixed(0)}`,
    `By observed difficulty it ranks with the ${observed.label} items.`,
  ]
  draftOverride(draft, itemKey(item), {
    tier: observed.id,
    note: playtestNote({
      simulated: playtest.simulated === true,
      harder: observedTierRank > tierRank,
      measured: measured.label,
      observed: observed.label,
    }),
    evidence: { title: 'Playtest results', text: lines.join('\n') },
  })
}
