import { sum } from '../../statistics/summary'
import { InformationMatrix, ownInformation } from './information'
import { fitLevelPrior, type LevelPrior } from './level-prior'
import {
  emptyEvidence,
  sumByLevel,
  type Evidence,
  type GroupedPlays,
  type Model,
  type Normals,
} from './model'
import { addScaled, clamp, dot } from './numerics'
import {
  largestChange,
  measureCurvature,
  stepParameters,
  type Curvature,
  type Parameter,
  type Scores,
} from './parameters'
import { Persistence } from './persistence'
import { populationScores, skillPrior } from './skill-prior'

const MAX_STEP = 1.5
/** The fit ends with a step in which no effect moves by more than this share of its standard error. */
const TOLERANCE = 0.3

export interface Fit {
  /** For the typical player, whose skill is the mean of all. */
  effects: Float64Array
  variances: Float64Array
  /** In the order of the players' entries, as differences from the typical player. */
  skills: Float64Array
}

interface Step {
  ofEffects: Float64Array
  ofParameters: number[]
  /** Of the parameters. */
  covariance: Float64Array[]
  matrix: InformationMatrix
  isSmall: boolean
}

/** A fit in progress. */
export class Fitting {
  private readonly plays: GroupedPlays
  private readonly model: Model
  private readonly leavers: Persistence
  private readonly evidence: Evidence
  /** Room for the evidence at nudged parameters. */
  private readonly nearby: Evidence
  private readonly effects: Float64Array
  private effectVariances: Float64Array
  private parameters: Parameter[]
  private leavingAnyway = [1, 0, 0]
  private persistence: Normals
  private prior?: LevelPrior
  private curvature?: Curvature
  private lastStep?: Step
  private pace = 1

  constructor(plays: GroupedPlays, model: Model) {
    this.plays = plays
    this.model = model
    this.leavers = new Persistence(plays, model)
    this.persistence = this.leavers.distribution(this.leavingAnyway)
    this.evidence = emptyEvidence(plays)
    this.nearby = emptyEvidence(plays)
    this.effects = model.rawEffects.slice()
    this.effectVariances = new Float64Array(plays.levels)
    this.parameters = [
      { kind: 'variance', value: model.skillVariance, grain: 0.02 },
      { kind: 'slope', value: 0, grain: 1 },
      ...(model.noise ? [{ kind: 'variance' as const, ...model.noise }] : []),
    ]
  }

  startFrom(sample: Fitting): void {
    // A sample without repeated attempts has no scatter.
    this.parameters = this.parameters.map((own, at) => sample.parameters[at] ?? own)
    this.leavingAnyway = sample.leavingAnyway
    this.persistence = this.leavers.distribution(this.leavingAnyway)
  }

  nextStep(round: number): Step {
    const { plays, evidence, nearby, parameters } = this
    const skills = evidence.posterior.mean.slice()
    const scores = this.scoresAt(parameters, evidence)
    const own = ownInformation(plays, evidence)
    const prior = (this.prior = fitLevelPrior(
      this.effects,
      scores.ofEffects,
      own,
      this.model.usualEffect,
      this.prior,
    ))
    const matrix = new InformationMatrix(plays, evidence, own, prior)
    const ofEffects = matrix.solve(scores.ofEffects.map((score, at) => score + prior.score[at]!))
    // The raw effects are too far off to judge the parameters by.
    if (round === 1)
      return { ofEffects, ofParameters: parameters.map(() => 0), covariance: [], matrix, isSmall: false }

    if (!this.curvature || largestChange(this.curvature.measuredAt, parameters) > 0.2 || round % 6 === 0) {
      this.curvature = measureCurvature(parameters, scores, matrix, (nudged) => {
        // From the same start, the search for each skill leaves the same small error, which then cancels.
        nearby.posterior.mean.set(skills)
        return this.scoresAt(nudged, nearby)
      })
    }
    const { moves, covariance } = stepParameters(parameters, scores, this.curvature, ofEffects)
    this.curvature.sensitivity.forEach((sensitivity, at) => addScaled(ofEffects, moves[at]!, sensitivity))
    const isSmall =
      round > 2 &&
      this.pace * Math.abs(moves[0]!) < 0.05 * parameters[0]!.value + 0.002 &&
      matrix.diagonal.every(
        (information, at) => Math.abs(information * this.effectVariances[at]! - 1) < 0.1,
      ) &&
      ofEffects.every(
        (step, at) => this.pace * Math.abs(step) < 1e-4 + TOLERANCE / Math.sqrt(matrix.diagonal[at]!),
      )
    return { ofEffects, ofParameters: moves, covariance, matrix, isSmall }
  }

  take(step: Step, round: number): void {
    if (round > 4) this.pace = turnsBack(step, this.lastStep!) ? this.pace / 2 : Math.min(1, 1.3 * this.pace)
    this.lastStep = step
    step.ofEffects.forEach(
      (change, at) => (this.effects[at]! += this.pace * clamp(change, -MAX_STEP, MAX_STEP)),
    )
    this.parameters = moved(this.parameters, step.ofParameters, this.pace)
    this.effectVariances = step.matrix.diagonal.map((information) => 1 / information)
    // These shares are rough, and would keep the fit from settling if they followed it for ever.
    if (round > 8) return
    const shares = this.leavers.sharesLeavingAnyway(this.evidence.score)
    // On the raw effects of the first round, leavers look worse than they are.
    if (round === 1 && this.leavingAnyway[1]! > 0) return
    if (shares.every((share, at) => Math.abs(share - this.leavingAnyway[at]!) < 0.01)) return
    this.leavingAnyway = shares
    this.persistence = this.leavers.distribution(this.leavingAnyway)
  }

  result(): Fit {
    const { matrix, covariance } = this.lastStep!
    const { players } = this.plays
    const relativeNoise = this.model.relativeNoise?.(this.evidence, matrix.own)
    const skills = this.evidence.posterior.mean
    const typical = sum(skills) / players
    // The matrix takes persistence as given, but another sample of players would differ in that too.
    const { slope } = populationOf(this.parameters)
    const sampling = (slope / players) ** 2 * dot(this.persistence.mean, this.persistence.mean)
    return {
      effects: this.effects.map((effect) => effect + typical),
      variances: matrix.variances().map((variance, level) => {
        const sensitivity = this.curvature!.sensitivity.map((ofParameter) => ofParameter[level]!)
        const ownNoise =
          (((relativeNoise?.[level] ?? 1) - 1) * matrix.own[level]!) / matrix.diagonal[level]! ** 2
        return (
          Math.max(variance / 10, variance + ownNoise) +
          sampling +
          dot(
            sensitivity,
            covariance.map((row) => dot(row, sensitivity)),
          )
        )
      }),
      skills: skills.map((skill) => skill - typical),
    }
  }

  private scoresAt(parameters: Parameter[], evidence: Evidence): Scores {
    const { effects, effectVariances, persistence } = this
    const population = populationOf(parameters)
    const prior = skillPrior(persistence, population)
    const noise = parameters[2]?.value ?? 0
    this.model.evaluate({ effects, effectVariances, prior, noise }, evidence)
    const { scores, expected } = populationScores(persistence, population, prior, evidence.posterior)
    const ofEffects = sumByLevel(this.plays, evidence.score)
    return { ofEffects, ofParameters: [...scores, evidence.noiseScore].slice(0, parameters.length), expected }
  }
}

function populationOf([variance, slope]: Parameter[]) {
  return { variance: variance!.value, slope: slope!.value }
}

function moved(parameters: Parameter[], moves: number[], pace: number): Parameter[] {
  return parameters.map((parameter, at) => ({ ...parameter, value: parameter.value + pace * moves[at]! }))
}

/** Whether a step undoes most of the last one, so that the fit is circling the peak. */
function turnsBack({ ofEffects, matrix }: Step, last: Step): boolean {
  const weighted = last.ofEffects.map((change, at) => change * matrix.diagonal[at]!)
  return dot(weighted, ofEffects) < -0.5 * dot(weighted, last.ofEffects)
}
