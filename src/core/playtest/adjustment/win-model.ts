import { sum } from '../../statistics/summary'
import { sumByLevel, type Evidence, type GroupedPlays, type Guess, type Model } from './model'
import { clamp, LOG_WEIGHTS, NODES, normalizeLogs } from './numerics'
import { MAX_ATTEMPTS, WinLikelihood } from './win-likelihood'

/** With this many wins and as many losses, what is known of a player's skill is close to a normal distribution. */
const WELL_MEASURED = 4
/** Decides for no scatter where the log cannot tell. */
const SCATTER_PENALTY = 0.5

/** A Rasch model: the logit of a win is the level's effect plus the player's skill, and some scatter. */
export function winModel(plays: GroupedPlays): Model {
  const { attempts, wins } = plays
  const levelWins = sumByLevel(plays, wins)
  const levelAttempts = sumByLevel(plays, attempts)
  const meanAttempts = Math.min(MAX_ATTEMPTS, sum(levelAttempts) / attempts.length)
  const integrator = new SkillIntegrator(plays)
  return {
    rawEffects: levelAttempts.map((all, at) =>
      clamp(Math.log((levelWins[at]! + 0.5) / (all - levelWins[at]! + 0.5)), -12, 12),
    ),
    usualEffect: 0,
    skillVariance: 0.7,
    // Only repeated attempts can show scatter.
    noise: attempts.some((count) => count > 1)
      ? { value: 0.05, grain: Math.min(0.02, 0.5 / meanAttempts) }
      : undefined,
    setback: (entry) => (wins[entry] === attempts[entry] ? 0 : wins[entry]! > 0 ? 1 : 2),
    evaluate: (guess, evidence) => integrator.evaluate(guess, evidence),
  }
}

class SkillIntegrator {
  private readonly plays: GroupedPlays
  private readonly likelihood: WinLikelihood
  private readonly wellMeasured: Uint8Array
  /** The derivatives of one player's entries, kept between the two passes over them. */
  private readonly kept: Float64Array
  private readonly weights = new Float64Array(NODES.length)
  /** What `findPeak` found: the last skill tried, the step left from there, and the posterior's shape. */
  private readonly peak = { skill: 0.5, step: 0.5, variance: 0.5, d3: 0.5 }

  constructor(plays: GroupedPlays) {
    const { starts, wins, attempts } = plays
    this.plays = plays
    this.likelihood = new WinLikelihood(plays)
    this.kept = new Float64Array(2 * NODES.length * plays.levels)
    this.wellMeasured = new Uint8Array(plays.players).map((_, player) => {
      let [won, tried] = [0, 0]
      for (let entry = starts[player]!; entry < starts[player + 1]!; entry++) {
        won += wins[entry]!
        tried += attempts[entry]!
      }
      return Number(Math.min(won, tried - won) >= WELL_MEASURED)
    })
  }

  evaluate(guess: Guess, evidence: Evidence): void {
    this.likelihood.setScatter(guess.noise)
    let scatterScore = -SCATTER_PENALTY
    for (let player = 0; player < this.plays.players; player++) {
      this.findPeak(player, guess, evidence.posterior.mean[player]!)
      scatterScore += this.wellMeasured[player]
        ? this.byLaplace(player, evidence)
        : this.byQuadrature(player, guess, evidence)
    }
    evidence.noiseScore = scatterScore + this.scatterInEffects(guess, evidence)
  }

  /** The share of the scatter that the fitted effects have absorbed, as in restricted maximum likelihood. */
  private scatterInEffects({ effectVariances }: Guess, { information, loading }: Evidence): number {
    const { level, attempts } = this.plays
    let score = 0
    for (let entry = 0; entry < level.length; entry++) {
      if (attempts[entry]! <= 1) continue
      const net = information[entry]! - loading[entry]! ** 2
      score += 0.5 * net * Math.min(net * effectVariances[level[entry]!]!, 1) * (1 - 1 / attempts[entry]!)
    }
    return score
  }

  private findPeak(player: number, { effects, prior }: Guess, start: number): void {
    const { likelihood, kept, peak } = this
    const { starts, level } = this.plays
    const end = starts[player + 1]!
    const priorPrecision = 1 / prior.variance[player]!
    let skill = start
    let reach = 2
    let last = 0
    for (let round = 0; round < 50; round++) {
      let slope = (prior.mean[player]! - skill) * priorPrecision
      let precision = priorPrecision
      let d3 = 0
      for (let entry = starts[player]!, at = 0; entry < end; entry++, at += 4) {
        likelihood.evaluate(entry, effects[level[entry]!]! + skill)
        slope += kept[at] = likelihood.d1
        precision -= kept[at + 1] = likelihood.d2
        d3 += kept[at + 2] = likelihood.d3
        kept[at + 3] = likelihood.d4
      }
      if (slope * last < 0) reach /= 2
      last = clamp(slope / precision, -reach, reach)
      peak.skill = skill
      peak.step = last
      peak.variance = 1 / precision
      peak.d3 = d3
      if (Math.abs(slope / precision) < 0.05) return
      skill += last
    }
  }

  /** Laplace's approximation, corrected for skew. Returns the player's score for the scatter. */
  private byLaplace(player: number, { posterior, score, information, loading }: Evidence): number {
    const { kept } = this
    const { starts } = this.plays
    const { skill, step, d3: skew } = this.peak
    let precision = 1 / this.peak.variance
    precision -= clamp(step * skew, -precision / 2, precision / 2)
    const variance = 1 / precision
    const deviation = Math.sqrt(variance)
    const spread = variance + step * step
    const shift = clamp(step + 0.5 * variance * spread * skew, -deviation - 0.1, deviation + 0.1)
    posterior.mean[player] = skill + shift
    posterior.variance[player] = variance
    let scatterScore = 0
    for (let entry = starts[player]!, at = 0; entry < starts[player + 1]!; entry++, at += 4) {
      const d3 = kept[at + 2]!
      const d2 = kept[at + 1]!
      const curvature = Math.max(0, -d2 - step * d3)
      const slope = kept[at]! + d2 * shift + 0.5 * d3 * spread
      score[entry] = slope
      information[entry] = curvature
      loading[entry] = curvature * deviation
      scatterScore +=
        slope * slope + curvature * curvature * variance + d2 + d3 * shift + 0.5 * kept[at + 3]! * spread
    }
    return scatterScore / 2
  }

  /** Quadrature around the peak, and Louis's identity for the information. Returns the same. */
  private byQuadrature(player: number, { effects, prior }: Guess, evidence: Evidence): number {
    const { likelihood, kept, weights } = this
    const { starts, level } = this.plays
    const first = starts[player]!
    const end = starts[player + 1]!
    const centre = this.peak.skill + this.peak.step
    const width = Math.sqrt(this.peak.variance)
    for (let node = 0; node < NODES.length; node++) {
      const offset = centre + width * NODES[node]! - prior.mean[player]!
      weights[node] = LOG_WEIGHTS[node]! - (offset * offset) / (2 * prior.variance[player]!)
    }
    for (let entry = first, at = 0; entry < end; entry++) {
      const logit = effects[level[entry]!]! + centre
      for (let node = 0; node < NODES.length; node++, at += 2) {
        likelihood.evaluate(entry, logit + width * NODES[node]!)
        weights[node]! += likelihood.value
        kept[at] = likelihood.d1
        kept[at + 1] = likelihood.d2
      }
    }
    normalizeLogs(weights)
    let mean = 0
    let variance = 1e-6
    for (let node = 0; node < NODES.length; node++) mean += weights[node]! * NODES[node]!
    for (let node = 0; node < NODES.length; node++) variance += weights[node]! * (NODES[node]! - mean) ** 2
    evidence.posterior.mean[player] = centre + width * mean
    evidence.posterior.variance[player] = width * width * variance

    let scatterScore = 0
    let explained = 0
    for (let entry = first, at = 0; entry < end; entry++) {
      let slope = 0
      let second = 0
      let covariance = 0
      for (let node = 0; node < NODES.length; node++, at += 2) {
        const weighted = weights[node]! * kept[at]!
        slope += weighted
        second += weighted * kept[at]! + weights[node]! * kept[at + 1]!
        covariance -= weighted * (NODES[node]! - mean)
      }
      const lost = (covariance * covariance) / variance
      const information = Math.max(slope * slope - second + lost, lost)
      evidence.score[entry] = slope
      evidence.information[entry] = information
      evidence.loading[entry] = Math.sqrt(lost)
      if (lost > 0) explained += lost / information
      scatterScore += second
    }
    // An error of quadrature must not take away more information than there is.
    if (explained > 0.99)
      for (let entry = first; entry < end; entry++) evidence.loading[entry]! *= Math.sqrt(0.99 / explained)
    return scatterScore / 2
  }
}
