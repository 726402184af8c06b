import { sum } from '../../statistics/summary'
import { sumByLevel, type Evidence, type GroupedPlays, type Guess, type Model } from './model'

/** Counts as one observation of the noise, so that a log of a few times does not claim to be exact. */
const USUAL_NOISE = 0.25
/** The noise of the whole log counts as this many players in judging a level's own. */
const POOLED_PLAYERS = 20

/**
 * Log time is the level's effect plus the player's, and noise. An entry counts once however many times it has: they
 * are not independent, and it is the slow players who retry most.
 */
export function timeModel(plays: GroupedPlays): Model {
  const { timed, logSeconds, level } = plays
  const [counts, sums] = [new Float64Array(plays.levels), new Float64Array(plays.levels)]
  for (let entry = 0; entry < timed.length; entry++) {
    if (!timed[entry]) continue
    counts[level[entry]!]!++
    sums[level[entry]!]! += logSeconds[entry]!
  }
  const usualEffect = sum(sums) / Math.max(1, sum(counts))
  const rawEffects = sums.map((total, at) => (counts[at] ? total / counts[at] : usualEffect))
  let squares = USUAL_NOISE
  for (let entry = 0; entry < timed.length; entry++) {
    if (timed[entry]) squares += (logSeconds[entry]! - rawEffects[level[entry]!]!) ** 2
  }
  const unexplained = squares / (sum(counts) + 1)
  // Where there are wins and losses, it is those that drive players off.
  const onlyTimes = plays.attempts.every((count) => count === 0)
  return {
    rawEffects,
    usualEffect,
    skillVariance: unexplained / 2,
    noise: { value: unexplained / 2, grain: unexplained / 50 },
    setback: (entry) =>
      onlyTimes && timed[entry] && logSeconds[entry]! > rawEffects[level[entry]!]! ? 1 : 0,
    evaluate: (guess, evidence) => evaluate(plays, guess, evidence),
    relativeNoise({ score }, own) {
      const seen = sumByLevel(
        plays,
        score.map((slope) => slope * slope),
      )
      return counts.map((count, at) =>
        count > 1 && own[at]
          ? ((count * seen[at]!) / own[at] + POOLED_PLAYERS) / (count - 1 + POOLED_PLAYERS)
          : 1,
      )
    },
  }
}

function evaluate(plays: GroupedPlays, guess: Guess, evidence: Evidence): void {
  const { starts, level, timed, logSeconds } = plays
  const { effects, effectVariances, prior } = guess
  const { posterior, score, information, loading } = evidence
  const weight = 1 / guess.noise
  let noiseScore = (USUAL_NOISE * weight - 1) * weight
  for (let player = 0; player < plays.players; player++) {
    const end = starts[player + 1]!
    let precision = 1 / prior.variance[player]!
    let weighted = prior.mean[player]! * precision
    for (let entry = starts[player]!; entry < end; entry++) {
      if (!timed[entry]) continue
      precision += weight
      weighted += weight * (logSeconds[entry]! - effects[level[entry]!]!)
    }
    const mean = (posterior.mean[player] = weighted / precision)
    const shared = weight * Math.sqrt((posterior.variance[player] = 1 / precision))
    const net = weight - shared * shared
    for (let entry = starts[player]!; entry < end; entry++) {
      if (!timed[entry]) continue
      const slope = (score[entry] = weight * (logSeconds[entry]! - effects[level[entry]!]! - mean))
      information[entry] = weight
      loading[entry] = shared
      noiseScore += slope * slope - net * Math.max(0, 1 - net * effectVariances[level[entry]!]!)
    }
  }
  evidence.noiseScore = noiseScore / 2
}
