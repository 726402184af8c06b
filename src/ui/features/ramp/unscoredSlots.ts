import type { Finding } from '#core/finding'
import { itemFindings } from '#core/item-findings'
import type { Ramp } from '#core/ramp/ramp'

/** The ramp's rules pass over an item without a score, so that item's own finding is shown at its slot. */
export function unscoredSlots({ standings }: Ramp): Finding[] {
  return standings.flatMap((standing, slot) => {
    const verdict = standing?.rating?.verdict ?? 'solved'
    if (!standing || verdict === 'solved') return []
    return itemFindings(standing)
      .filter(({ code }) => code === `item/${verdict}`)
      .map((finding) => ({ ...finding, slot }))
  })
}
