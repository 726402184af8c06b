import { useMemo } from 'react'
import type { Item } from '../../../core/item'
import type { Case } from '../../../games/mystery/case'
import { game } from '../../../games/mystery/game'
import type { MysteryModel } from '../../../games/mystery/model'
import { parseCase } from '../../../games/mystery/parse'
import { TIERS, type Tier } from '../../../games/mystery/terms'
import { tasksOf } from '../../../workers/pool'

export const mysteryTasks = tasksOf<typeof import('../../../workers/tasks/mystery')>('mystery')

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
