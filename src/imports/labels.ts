import { pearson } from '#core/statistics/correlation'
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
/** The order of play decides, unless a measure explains this much more of the labels. */
const CLEARLY_BETTER = 0.15
/** Places that explain this much of the labels tell which end is the easy one. */
const TELLING = 0.3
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

/** For each level, a number that grows with its difficulty. */
export type Measure = readonly (number | undefined)[]

/**
 * The distinct labels of levels that stand in the order of play, from the easiest to the hardest. The `known` ones keep
 * their order. Others go by number, by the usual words, or else by what parts their levels best: their places in the
 * sheet, or one of the `measures`.
 */
export function orderLabels(
  labels: readonly (string | undefined)[],
  known: readonly string[] = [],
  measures: readonly Measure[] = [],
): string[] {
  const groups = new Map<string, { label: string; at: number[] }>()
  for (const [at, label] of labels.entries()) {
    if (!label) continue
    const key = labelKey(label)
    if (!groups.has(key)) groups.set(key, { label, at: [] })
    groups.get(key)!.at.push(at)
  }
  const members = [...groups.values()]
  const separations = [[...labels.keys()], ...measures].map((measure) =>
    separation(members.map(({ at }) => at.flatMap((level) => measure[level] ?? []))),
  )
  const places = separations[0]!
  const { means } = separations.reduce((best, each) =>
    each.share > best.share + CLEARLY_BETTER ? each : best,
  )
  // A measure may shrink with difficulty under a header that does not say so.
  const sign = places.share > TELLING && pearson(means, places.means) < 0 ? -1 : 1
  const byPlace = members
    .map(({ label }, at) => ({ label, place: sign * means[at]! }))
    .sort((a, b) => a.place - b.place)
    .map(({ label }) => label)
  const stated = (label: string) => known.findIndex((each) => labelKey(each) === labelKey(label))
  const guessed = byPlace.every((label) => Number.isFinite(numberIn(label)))
    ? sortRanked(byPlace, numberIn)
    : sortRanked(byPlace, usualRank)
  return sortRanked(guessed, (label) => (stated(label) < 0 ? undefined : stated(label)))
}

/** Each group's mean, and the share of all the variance that lies between the groups. */
function separation(groups: readonly number[][]): { means: number[]; share: number } {
  const squares = (values: readonly number[], middle = mean(values)) =>
    values.reduce((sum, value) => sum + (value - middle) ** 2, 0)
  const within = groups.reduce((sum, group) => sum + squares(group), 0)
  const isWhole = groups.every((group) => group.length > 0)
  return {
    means: groups.map((group) => mean(group)),
    share: (isWhole && 1 - within / squares(groups.flat())) || 0,
  }
}

/** "Tier-2" is 2, and so is "★★☆". */
function numberIn(label: string): number {
  return Number(/(^-)?\d+(\.\d+)?/.exec(label)?.[0] ?? label.match(/[★⭐*]/g)?.length)
}

/** Sorts the labels that have a rank among their own places. */
function sortRanked(labels: readonly string[], rankOf: (label: string) => number | undefined): string[] {
  const ranked = labels.filter((label) => rankOf(label) !== undefined).sort((a, b) => rankOf(b)! - rankOf(a)!)
  return labels.map((label) => (rankOf(label) === undefined ? label : ranked.pop()!))
}
