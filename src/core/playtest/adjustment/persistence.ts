import type { GroupedPlays, Model, Normals } from './model'
import { clamp, normalDensity, normalQuantile } from './numerics'

/**
 * How long a player stays can say more about their skill than their results do, as when weak players lose interest
 * early. So each player has a persistence, a standard normal number that decides after how many levels they leave,
 * and the fit estimates how it correlates with skill.
 *
 * Whoever was driven off by a setback might have stayed longer, and is censored as in survival analysis. Their
 * results already count against their skill, and must not count twice.
 */
export class Persistence {
  /** For each player, the entry of their furthest level, and how that went. */
  private readonly lastEntry: Int32Array
  private readonly setback: Uint8Array
  /** How many levels each played, and the most of these. Those who played that many may have run out of levels. */
  private readonly lengths: Int32Array
  private readonly longest: number

  constructor(plays: GroupedPlays, model: Model) {
    const { starts, level } = plays
    this.lastEntry = starts.slice(0, -1).map((first, player) => {
      let last = first
      for (let entry = first; entry < starts[player + 1]!; entry++)
        if (level[entry]! > level[last]!) last = entry
      return last
    })
    this.setback = Uint8Array.from(this.lastEntry, (entry) => model.setback(entry))
    this.lengths = starts.slice(1).map((end, player) => end - starts[player]!)
    this.longest = this.lengths.reduce((most, length) => Math.max(most, length), 0)
  }

  /**
   * For each kind of setback, the share of those who left after it who would have left anyway. Their last results
   * are as often better as worse than expected, so the good ones tell how many of the bad ones are theirs.
   */
  sharesLeavingAnyway(score: Float64Array): number[] {
    const surprise = [0, 0, 0]
    let squares = 0
    this.lastEntry.forEach((entry, player) => {
      if (this.lengths[player] === this.longest) return
      surprise[this.setback[player]!]! += score[entry]!
      if (this.setback[player] === 0) squares += score[entry]! ** 2
    })
    const [good = 0, bad = 0, defeat = 0] = surprise
    // A shortfall that chance could explain is no sign that anyone was driven off.
    const credit = Math.abs(good) + 2 * Math.sqrt(squares)
    const debt = good < 0 ? bad : -bad
    const shareOf = (part: number, whole: number) => clamp(part / Math.max(whole, 1e-9), 0, 1)
    return [1, shareOf(credit, debt), shareOf(credit - debt, -defeat)]
  }

  /** What each player's last level says about their persistence, through a Kaplan-Meier curve. */
  distribution(leavingAnyway: readonly number[]): Normals {
    const { lengths, longest } = this
    const players = lengths.length
    const leaves = (player: number) =>
      lengths[player] === longest ? 0 : leavingAnyway[this.setback[player]!]!
    const [ended, left] = [new Float64Array(longest + 1), new Float64Array(longest + 1)]
    for (let player = 0; player < players; player++) {
      ended[lengths[player]!]!++
      left[lengths[player]!]! += leaves(player)
    }
    let [playing, staying] = [players, 1]
    const byLength = Array.from(ended, (count, length) => {
      const before = staying
      if (count > 0) staying *= 1 - left[length]! / playing
      playing -= count
      return { leaving: normalSlice(before, staying), censored: normalSlice(staying, 0) }
    })
    const [mean, variance] = [new Float64Array(players), new Float64Array(players)]
    let total = 0
    for (let player = 0; player < players; player++) {
      const { leaving, censored } = byLength[lengths[player]!]!
      const share = leaves(player)
      total += mean[player] = share * leaving.mean + (1 - share) * censored.mean
      variance[player] = clamp(
        share * leaving.square + (1 - share) * censored.square - mean[player]! ** 2,
        0,
        1,
      )
    }
    return { mean: mean.map((value) => value - total / players), variance }
  }
}

/** The mean and mean square of a standard normal number between the points with these shares above them. */
function normalSlice(from: number, to: number): { mean: number; square: number } {
  const [low, high] = [-normalQuantile(from), -normalQuantile(to)]
  if (high - low < 0.05) {
    const middle = clamp((low + high) / 2, -5, 5)
    return { mean: middle, square: middle ** 2 }
  }
  return {
    mean: (normalDensity(low) - normalDensity(high)) / (from - to),
    square: 1 + (low * normalDensity(low) - high * normalDensity(high)) / (from - to),
  }
}
