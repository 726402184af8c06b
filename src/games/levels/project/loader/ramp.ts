import { advance, faultsOf, isBreach, NO_TIER, OPENING, type Pace, type RampRules } from '#core/ramp/pace'
import { TIERS } from '../../engine/terms'

/** The game judges `main` by these rules, whatever the model says. */
export const GAME_RULES: RampRules = {
  top: TIERS.length - 1,
  maxDrop: 1,
  allowConsecutive: false,
  hardFirst: true,
}

/** The game knows a tier only in lower case. */
export function rankOfLabel(label: unknown): number {
  return TIERS.findIndex(({ id }) => id === label)
}

export function isLoadable(ranks: readonly number[]): boolean {
  return (
    !ranks.includes(NO_TIER) && !faultsOf({ ranks, rules: GAME_RULES }).some(({ code }) => isBreach(code))
  )
}

interface Run {
  pace: Pace
  length: number
  /** The position of its last slot. */
  at: number
  before?: Run
}

/** The positions of the most slots that the game loads in their order. Among equals, earlier slots stay. */
export function loadableSlots(ranks: readonly number[]): Set<number> {
  if (isLoadable(ranks)) return new Set(ranks.keys())
  // The rules look only at these three, so the longest run for each is all that is worth keeping.
  const stateOf = ({ last, cooling, hardSeen }: Pace) => `${last} ${cooling} ${hardSeen}`
  const runs = new Map<string, Run>([[stateOf(OPENING), { pace: OPENING, length: 0, at: -1 }]])
  ranks.forEach((rank, at) => {
    for (const before of rank === NO_TIER ? [] : Array.from(runs.values())) {
      let refused = false
      const pace = advance(before.pace, rank, GAME_RULES, (code) => (refused ||= isBreach(code)))
      if (refused || before.length < (runs.get(stateOf(pace))?.length ?? 0)) continue
      runs.set(stateOf(pace), { pace, length: before.length + 1, at, before })
    }
  })
  const [longest] = [...runs.values()].sort((a, b) => b.length - a.length || a.at - b.at)
  const kept = new Set<number>()
  for (let run = longest; run?.before; run = run.before) kept.add(run.at)
  return kept
}
