import type { Scoring } from '#core/scoring'
import { list } from '#core/text'

/** Says which spokes of the radar leave the score alone, by naming whichever kind there are fewer of. */
export function unweightedNote({ axes, parts }: Scoring): string | undefined {
  const weighted = axes.filter((axis) =>
    parts.some(({ id, weight }) => weight !== 0 && axis.parts.includes(id)),
  )
  const others = axes.filter((axis) => !weighted.includes(axis))
  const names = (some: typeof axes) => list(some.map(({ label }) => `“${label}”`))
  if (others.length === 0) return undefined
  return weighted.length > 0 && weighted.length < others.length
    ? `Scored by ${names(weighted)} alone.`
    : `The score leaves out ${names(others)}.`
}
