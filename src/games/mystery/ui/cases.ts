import { useMemo } from 'react'
import type { Item } from '#core/item'
import { tasksOf } from '#workers/pool'
import type { Case } from '../engine/case'
import type { MysteryModel } from '../engine/model'
import { parseCase } from '../engine/parse'
import { TIERS, type Tier } from '../engine/terms'
import { game } from '../game'

export const mysteryTasks = tasksOf('mystery')

export function caseOf(item: Item | undefined): Case | undefined {
  const parsed = item && parseCase(item.content)
  return parsed?.ok ? parsed.value : undefined
}

export function useCase(item: Item | undefined): Case | undefined {
  const content = item?.content
  // oxlint-disable-next-line react/exhaustive-deps -- renaming an item leaves its case as it is
  return useMemo(() => caseOf(item), [content])
}

/** Props for a `Select` of the four tiers. */
export function tierChoice(model: MysteryModel, value: Tier, onChange: (tier: Tier) => void) {
  return {
    value: String(value),
    options: TIERS.map((tier) => ({ value: String(tier), label: model.profiles[tier].name })),
    onChange: (tier: string) => onChange(Number(tier) as Tier),
  }
}

/** Props for a `TierBadge`. */
export function tierBadge(model: MysteryModel, tier: Tier | undefined) {
  const ladder = game.ladder(model)
  return { ladder, tier: tier && ladder[tier - 1]!.id }
}
