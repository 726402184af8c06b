import { describeObservation, type Point } from '#core/playtest/comparison'
import type { Playtest } from '#core/playtest/playtest'
import type { Draft } from '../edit'
import type { ItemPair } from '../observed'
import { playtests } from '../playtests'
import { itemKey, rubricIn } from '../project'
import { draftOverride } from './overrides'

export function setPlaytest(draft: Draft, gameId: string, playtest: Playtest): void {
  playtests.put(draft, gameId, playtest)
}

/** Drafts an override to the tier that players' results suggest, with those results as its evidence. */
export function overrideFromPlaytest(draft: Draft, point: Point<ItemPair>): void {
  const { item, observation, score, gap, tierRank, observedTierRank } = point
  const { ladder, model } = rubricIn(draft.project, item.game)
  const playtest = playtests.get(draft.project, item.game)
  const [measured, observed] = [ladder[tierRank], ladder[observedTierRank]]
  if (!playtest || !measured || !observed) return
  const expected = observation.difficulty - gap
  const lines = [
    `Source: ${playtest.source}${playtest.simulated ? ' (simulated players)' : ''}`,
    ...describeObservation(observation),
    `Measured: ${measured.label}, score ${score}, under model ${model.modelVersion}`,
    `Observed difficulty: ${observation.difficulty.toFixed(0)}, where that score leads one to expect ${expected.toFixed(0)}`,
    `By observed difficulty it ranks with the ${observed.label} items.`,
  ]
  const who = playtest.simulated ? 'Simulated players' : 'Players'
  draftOverride(draft, itemKey(item), {
    tier: observed.id,
    note: `${who} find it ${observedTierRank > tierRank ? 'harder' : 'easier'} than its measured tier.`,
    evidence: { title: 'Playtest results', text: lines.join('\n') },
  })
}
