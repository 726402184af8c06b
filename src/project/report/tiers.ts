import { markup, type Markup } from '#core/markup'
import { rankOf } from '#core/rating'
import type { Standing } from '#core/standing'
import { labelOf, type Term } from '#core/term'
import { scalePosition } from '#core/tier-scale'

/** The studio's light scale, from the easiest tier to the hardest. */
const STOPS = [0xb29009, 0x099384, 0x0462d3, 0x6e289d, 0x89023e, 0x420a0c]
const NO_TIER = '#b5b3ad'

export function tierColor(ladder: readonly Term[], tier: string | undefined): string {
  const rank = rankOf(ladder, tier)
  if (rank < 0) return NO_TIER
  const position = scalePosition(rank, ladder.length)
  const [from, to, share] = [STOPS[Math.floor(position)]!, STOPS[Math.ceil(position)]!, position % 1]
  const channel = (shift: number) =>
    Math.round(((from >> shift) & 255) * (1 - share) + ((to >> shift) & 255) * share)
  return `#${[16, 8, 0].map((shift) => channel(shift).toString(16).padStart(2, '0')).join('')}`
}

export function tierName(ladder: readonly Term[], tier: string | undefined): Markup {
  const label = tier === undefined ? 'No tier' : labelOf(ladder, tier)
  return markup`<span class="tier" style="--c:${tierColor(ladder, tier)}">${label}</span>`
}

function tally(ladder: readonly Term[], standings: readonly Standing[]) {
  return [...ladder.map(({ id }) => id), undefined]
    .map((tier) => ({ tier, size: standings.filter(({ effectiveTier }) => effectiveTier === tier).length }))
    .filter(({ size }) => size > 0)
}

/** A part for each tier, as wide as its share. */
export function tierBar(ladder: readonly Term[], standings: readonly Standing[]): Markup {
  const parts = tally(ladder, standings)
  const label = parts.map(
    ({ tier, size }) => `${size} ${tier === undefined ? 'with no tier' : labelOf(ladder, tier)}`,
  )
  return markup`<span class="bar" role="img" aria-label="${label.join(', ') || 'Empty'}">
    ${parts.map(({ tier, size }) => markup`<i style="flex:${size};background:${tierColor(ladder, tier)}"></i>`)}</span>`
}

export function tierCounts(ladder: readonly Term[], standings: readonly Standing[]): Markup {
  const counts = tally(ladder, standings).map(
    ({ tier, size }) => markup`<span>${tierName(ladder, tier)} <b>${size.toLocaleString('en-US')}</b></span>`,
  )
  return markup`<p class="legend">${counts}</p>`
}
