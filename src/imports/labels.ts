import { mean } from '#core/statistics/summary'
import { keyword } from './sheet/cells'

const USUAL_LABELS = [
  /^(tutorial|intro|trivial|beginner|novice)$/,
  /^(easy|simple|low)$/,
  /^(normal|medium|moderate|intermediate)$/,
  /^(hard|difficult|advanced|tricky|high)$/,
  /^expert$/,
  /^(extreme|insane|master|impossible|nightmare)$/,
]
const STRONGER = /^(very|super|extra|(ultra|mega))(?=.)/

/** "Super Hard", "super-hard" and "SuperHard." are one label. "B-" is not "B". */
export function labelKey(label: string): string {
  return keyword(label).replace(/[\s_-](?=\p{L})/gu, '')
}

/** Where a label stands among the usual words for difficulty, if it is one of them. */
export function usualRank(label: string): number | undefined {
  const word = labelKey(label)
  const [prefix = '', , strongest] = STRONGER.exec(word) ?? []
  const rank = USUAL_LABELS.findIndex((words) => words.test(word.slice(prefix.length)))
  if (rank < 0) return undefined
  return rank + Math.sign(rank - 2) * (strongest ? 0.8 : prefix ? 0.5 : 0)
}

/**
 * The distinct labels of levels that stand in the order of play, from the easiest to the hardest. The `known` ones keep
 * their order. Others go by number, by the usual words, or else by where their levels come.
 */
export function orderLabels(
  labels: readonly (string | undefined)[],
  known: readonly string[] = [],
): string[] {
  const places = new Map<string, { label: string; at: number[] }>()
  for (const [at, label] of labels.entries()) {
    if (!label) continue
    const key = labelKey(label)
    if (!places.has(key)) places.set(key, { label, at: [] })
    places.get(key)!.at.push(at)
  }
  const byPlace = [...places.values()]
    .map(({ label, at }) => ({ label, place: mean(at) }))
    .sort((a, b) => a.place - b.place)
    .map(({ label }) => label)
  const numberIn = (label: string) =>
    Number(/^[★*]+$/.test(label) ? label.length : /-?[\d.]+/.exec(label)?.[0])
  const stated = (label: string) => known.findIndex((each) => labelKey(each) === labelKey(label))
  const guessed = byPlace.every((label) => Number.isFinite(numberIn(label)))
    ? sortRanked(byPlace, numberIn)
    : sortRanked(byPlace, usualRank)
  return sortRanked(guessed, (label) => (stated(label) < 0 ? undefined : stated(label)))
}

/** Sorts the labels that have a rank among their own places. */
function sortRanked(labels: readonly string[], rankOf: (label: string) => number | undefined): string[] {
  const ranked = labels.filter((label) => rankOf(label) !== undefined).sort((a, b) => rankOf(b)! - rankOf(a)!)
  return labels.map((label) => (rankOf(label) === undefined ? label : ranked.pop()!))
}
