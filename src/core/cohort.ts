import { seededRandom } from './random'
import { sum } from './statistics/summary'

export interface Cohort {
  players: number
  seed: number
  /** The standard deviation of skill, in log-odds of winning an attempt. */
  skillSpread: number
  /** The losses that the median player puts up with. */
  patience: number
  /** The standard deviation of the logarithm of patience. */
  patienceSpread: number
  /** The share of frustration that outlasts a win. */
  carryOver: number
  /** The skill gained by the whole way through, in log-odds. */
  learning: number
}

export const DEFAULT_COHORT: Cohort = {
  players: 2000,
  seed: 1,
  skillSpread: 0.7,
  patience: 12,
  patienceSpread: 0.7,
  carryOver: 0.5,
  learning: 1,
}

export interface LevelWinRate {
  id: string
  /** Wins over attempts, of all who play it. */
  winRate: number
}

export interface SlotForecast {
  id: string
  /** Players who start the slot. */
  reached: number
  /** Players who win it and go on. */
  remaining: number
  /** The mean of those who start it. Absent when nobody does. */
  attempts?: number
}

interface Player {
  index: number
  skill: number
  patience: number
  frustration: number
}

const ANCHOR_PLAYERS = 500

/**
 * Sends the same players, with the same luck on each level, down each ordering. A level's difficulty is set
 * where it first appears, so that the players who reach it there win at its rate; later orderings reuse it.
 */
export function forecast(orderings: readonly (readonly LevelWinRate[])[], cohort: Cohort): SlotForecast[][] {
  const difficulties = new Map<string, number>()
  const longest = Math.max(2, ...orderings.map((levels) => levels.length))
  return orderings.map((levels) => {
    let players = drawPlayers(cohort)
    return levels.map(({ id, winRate }, slot) => {
      const reached = players.length
      const learnt = (cohort.learning * slot) / (longest - 1)
      const anchors = reached > 0 ? players : drawPlayers({ ...cohort, players: ANCHOR_PLAYERS })
      const difficulty = difficulties.get(id) ?? learnt + difficultyFor(winRate, anchors)
      difficulties.set(id, difficulty)
      const random = seededRandom(cohort.seed, 'luck', id)
      const luck = Float64Array.from({ length: cohort.players }, () => random.float())
      let attempts = 0
      players = players.filter((player) => {
        const needed = attemptsToWin(winChance(player.skill + learnt - difficulty), luck[player.index]!)
        const willing = attemptsLeft(player)
        attempts += Math.min(needed, willing)
        player.frustration = (player.frustration + needed - 1) * cohort.carryOver
        return needed <= willing
      })
      return {
        id,
        reached,
        remaining: players.length,
        attempts: reached > 0 ? attempts / reached : undefined,
      }
    })
  })
}

function drawPlayers({ players, seed, skillSpread, patience, patienceSpread }: Cohort): Player[] {
  const random = seededRandom(seed, 'players')
  return Array.from({ length: players }, (_, index) => ({
    index,
    skill: random.normal(0, skillSpread),
    patience: patience * Math.exp(random.normal(0, patienceSpread)),
    frustration: 0,
  }))
}

function winChance(advantage: number): number {
  return 1 / (1 + Math.exp(-advantage))
}

function attemptsLeft({ patience, frustration }: Player): number {
  return Math.max(1, Math.ceil(patience - frustration))
}

/** A draw from the geometric distribution, by inverting it. */
function attemptsToWin(chance: number, luck: number): number {
  return 1 + Math.floor(Math.log1p(-luck) / Math.log1p(-chance))
}

/** Weak players make more of the attempts, so the rate is no simple mean, and is found by bisection. */
function difficultyFor(winRate: number, players: readonly Player[]): number {
  const sample = players.slice(0, ANCHOR_PLAYERS)
  let [easy, hard] = [-12, 12]
  while (hard - easy > 1e-3) {
    const difficulty = (easy + hard) / 2
    const chances = sample.map(({ skill }) => winChance(skill - difficulty))
    const wins = sample.map((player, at) => 1 - (1 - chances[at]!) ** attemptsLeft(player))
    const attempts = wins.map((won, at) => won / chances[at]!)
    if (sum(wins) / sum(attempts) > winRate) easy = difficulty
    else hard = difficulty
  }
  return (easy + hard) / 2
}
