import type { InformationMatrix } from './information'
import { clamp, dot, invertDamped } from './numerics'

/** A number that holds for the whole log. */
export interface Parameter {
  kind: 'variance' | 'slope'
  value: number
  /** A change that begins to matter when the value is near 0. */
  grain: number
}

/** The slopes of the log likelihood. */
export interface Scores {
  ofEffects: Float64Array
  ofParameters: number[]
  /** The expected information on the first parameters, where it is known. */
  expected: number[]
}

/** How the parameters and the levels' effects hang together. Each list has an entry for each parameter. */
export interface Curvature {
  measuredAt: Parameter[]
  /** How the effects' scores change with the parameter. */
  cross: Float64Array[]
  /** How the fitted effects change with it. */
  sensitivity: Float64Array[]
  /** Given that the effects follow. */
  information: Float64Array[]
}

const MAX_VARIANCE = 16

/** What counts as a large change. */
function scaleOf({ value, grain }: Parameter): number {
  return Math.abs(value) + grain
}

/** How far one step may go. */
function boundsOf({ kind, value, grain }: Parameter): [number, number] {
  return kind === 'variance'
    ? [Math.min(grain / 200, value), Math.max(value, Math.min(MAX_VARIANCE, 4 * value + 20 * grain))]
    : [value - grain, value + grain]
}

/** The largest change, as a share of its parameter's scale. */
export function largestChange(from: readonly Parameter[], to: readonly Parameter[]): number {
  return Math.max(
    ...from.map((parameter, at) => Math.abs(to[at]!.value - parameter.value) / scaleOf(parameter)),
  )
}

/** By nudging each parameter in turn, which costs a pass over the log for each. */
export function measureCurvature(
  parameters: Parameter[],
  here: Scores,
  matrix: InformationMatrix,
  scoresAt: (parameters: Parameter[]) => Scores,
): Curvature {
  const columns = parameters.map((parameter, at) => {
    const nudge = 0.04 * scaleOf(parameter)
    const there = scoresAt(parameters.with(at, { ...parameter, value: parameter.value + nudge }))
    return {
      cross: there.ofEffects.map((score, level) => (score - here.ofEffects[level]!) / nudge),
      own: there.ofParameters.map((score, other) => (here.ofParameters[other]! - score) / nudge),
    }
  })
  const cross = columns.map((column) => column.cross)
  const sensitivity = cross.map((column) => matrix.solve(column))
  // The slope and a variance seem related only far from the peak, where that would throw the step off.
  const between = (a: number, b: number) =>
    parameters[a]!.kind === parameters[b]!.kind ? columns[a]!.own[b]! - dot(cross[a]!, sensitivity[b]!) : 0
  const information = columns.map((_, a) =>
    Float64Array.from(columns.keys(), (b) => (between(a, b) + between(b, a)) / 2),
  )
  return { measuredAt: parameters, cross, sensitivity, information }
}

/** Newton's step, given the step that the effects would take alone, and the covariance of the parameters. */
export function stepParameters(
  parameters: readonly Parameter[],
  { ofParameters, expected }: Scores,
  { cross, information }: Curvature,
  effectSteps: Float64Array,
) {
  const scores = ofParameters.map((score, at) => score + dot(cross[at]!, effectSteps))
  const damped = information.map((row, at) =>
    row.with(at, dampedInformation(parameters[at]!, scores[at]!, row[at]!, expected[at])),
  )
  // A parameter that the log leaves open is still not known to be vast.
  const covariance = invertDamped(
    damped,
    parameters.map(({ value }) => 1 / (1 + Math.abs(value)) ** 2),
  )
  const moves = parameters.map((parameter, at) => {
    const [min, max] = boundsOf(parameter)
    return clamp(dot(covariance[at]!, scores), 0.9 * (min - parameter.value), 0.9 * (max - parameter.value))
  })
  return { moves, covariance }
}

/**
 * A variance's likelihood curves too much below its peak to go by, and too little above, which this corrects much as
 * Fisher's scoring does. The damping near 0 is Coleman and Li's.
 */
function dampedInformation(
  parameter: Parameter,
  score: number,
  information: number,
  expected?: number,
): number {
  const observed = Math.max(0, information)
  if (parameter.kind === 'slope') return observed + Math.abs(score) / 10
  const [min, max] = boundsOf(parameter)
  const correction = -score / (parameter.value + 5 * parameter.grain)
  return score > 0
    ? Math.max(
        Math.min(expected ?? Infinity, Math.max(observed + correction, observed / 2)),
        score / (max - parameter.value + 1e-12),
      )
    : Math.max(information + 2 * correction, observed - score / (parameter.value - min + 1e-12))
}
