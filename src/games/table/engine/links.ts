import { soundsLikeAmount } from '#imports/direction'
import { headerWords } from '#imports/sheet/columns'

const LINK =
  /\b(next|prev|previous|unlocks?|unlocked|requires?|required|prereq\w*|parent|needs|after|depends|leads|goto|opens|follows)\b/g
const FILLER = /\b(by|on|to|id|ids|no|level|levels|lvl|stage|mission|map|puzzle|wave|room)\b/g

/**
 * Whether a column of numbers names other levels, as `next` and `requires` do. Both lists have an entry for each row.
 * A small count often equals some level's id, so a header or a pattern must bear that out.
 */
export function namesLevels(
  column: string,
  values: readonly (number | undefined)[],
  ids: readonly number[],
): boolean {
  const known = new Set(ids.filter(Number.isFinite))
  const isEnd = (value: number | undefined) => value === undefined || (value <= 0 && !known.has(value))
  const links = values.flatMap((value, at) => (isEnd(value) ? [] : { to: value!, at }))
  const toLevels = links.filter(({ to }) => known.has(to))
  // The last level may lead to one that is not in the sheet yet.
  const fits = toLevels.length > 0 && toLevels.length >= Math.min(links.length - 1, 0.9 * links.length)
  if (!fits) return false
  const words = headerWords(column)
  if (words.replace(LINK, '') !== words && words.replace(LINK, '').replace(FILLER, '').trim() === '')
    return true
  if (toLevels.length < 3) return false

  const sorted = [...known].sort((a, b) => a - b)
  const places = new Map(sorted.map((id, place) => [id, place]))
  const steps = toLevels.map(({ to, at }) => places.get(to)! - places.get(ids[at]!)!)
  const mostly = (test: (step: number) => boolean) => steps.filter(test).length >= 0.7 * steps.length
  const [first, last] = [values[ids.indexOf(sorted[0]!)], values[ids.lastIndexOf(sorted.at(-1)!)]]
  if (sorted[0]! >= 100 && mostly((step) => step !== 0 && Math.abs(step) <= 5)) return true
  if (isEnd(last) && mostly((step) => step > 0 && step <= 3) && links.length >= 0.7 * ids.length) return true
  const isAmount = soundsLikeAmount(column)
  if (mostly((step) => step === 1)) return ids.length > 5 && (known.has(last!) || !isAmount)
  // 0, 1, 2 beside the ids 1, 2, 3 may as well be a count, whose 0 may be left empty.
  if (!isEnd(first) || (sorted[0] === 1 && (first === 0 || (first === undefined && isAmount)))) return false
  const leadsBack = steps.every((step) => step < 0) && mostly((step) => step >= -3)
  return mostly((step) => step === -1) || (leadsBack && ids.length > 5 && !isAmount)
}
