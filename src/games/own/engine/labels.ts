import type { CalibrationTarget } from '#core/game'
import type { Item } from '#core/item'
import { mean } from '#core/statistics/summary'
import { originOf } from './level'

const USUAL_LABELS = [
  /^(tutorial|intro|trivial|veryeasy|beginner|novice)$/,
  /^(easy|simple)$/,
  /^(normal|medium|moderate|intermediate)$/,
  /^(hard|difficult|advanced|tricky)$/,
  /^(veryhard|expert)$/,
  /^(extreme|insane|master|impossible|nightmare)$/,
]

/** The author's label for an item, in one spelling. */
export function authorLabelOf(item: Item): string | undefined {
  return originOf(item)?.label?.trim().toLowerCase() || undefined
}

/** The author's labels from easiest to hardest: by number, by the usual words, or else by where their levels come. */
export function authorLabels(items: readonly Item[]): string[] {
  const places = new Map<string, number[]>()
  for (const item of items) {
    const label = authorLabelOf(item)
    if (label === undefined) continue
    if (!places.has(label)) places.set(label, [])
    places.get(label)!.push(item.order)
  }
  const labels = [...places.keys()]
  const usual = (label: string) => {
    const at = USUAL_LABELS.findIndex((words) => words.test(label.replace(/[\s_-]/g, '')))
    return at < 0 ? NaN : at
  }
  const rank =
    [Number, usual].find((rankOf) => labels.every((label) => Number.isFinite(rankOf(label)))) ??
    ((label: string) => mean(places.get(label)!))
  return labels.sort((a, b) => rank(a) - rank(b))
}

export function labelTargets(items: readonly Item[]): CalibrationTarget[] {
  const ranks = new Map<string | undefined, number>(authorLabels(items).map((label, at) => [label, at + 1]))
  if (ranks.size < 2) return []
  const valueOf = (item: Item) => ranks.get(authorLabelOf(item))
  return [{ id: 'author-label', label: "The author's labels", higher: 'harder', valueOf }]
}
