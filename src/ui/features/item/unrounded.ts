import { roundHalfUp } from '#core/scoring'

/** A sum of points with as few decimals as still round to its score: 91.46 is not shown as 91.5 beside 91. */
export function unrounded(total: number): string {
  const texts = Array.from({ length: 9 }, (_, at) => total.toFixed(at + 1))
  return (texts.find((text) => roundHalfUp(Number(text)) === roundHalfUp(total)) ?? String(total)).replace(
    '-',
    '−',
  )
}
