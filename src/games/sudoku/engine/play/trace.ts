import * as z from 'zod'
import { candidateAt, cellName, cellOf, digitOf, type Candidate } from '../grid'
import type { Move } from '../move'
import { TECHNIQUE_IDS, type TechniqueId } from '../techniques'

const STEP = /^([A-Z_]+)(?: r[1-9]c[1-9]=[1-9]|(?: r[1-9]c[1-9]-[1-9]){1,80})$/
const CHANGE = /r(\d)c(\d)([=-])(\d)/g
/** Every step removes a candidate, and a grid has only so many. */
const MAX_STEPS = 729

const isTechnique = (id: string | undefined): id is TechniqueId => TECHNIQUE_IDS.some((each) => each === id)

/** A technique id, then its placement or its eliminations: "HIDDEN_SINGLE r4c2=7", "X_WING r1c3-5 r8c3-5". */
export const traceStepSchema = z
  .string()
  .refine(
    (step) => isTechnique(STEP.exec(step)?.[1]),
    'Expected a step such as "HIDDEN_SINGLE r4c2=7" or "X_WING r1c3-5 r8c3-5"',
  )

/** Under version 1 the studio supplied every elimination. Under version 2 the player strikes the hard ones. */
export const TRACE_VERSION = 2
export const traceVersionSchema = z.literal([1, TRACE_VERSION])

export const proofTraceSchema = z.looseObject({
  format: z.literal('sudoku-proof'),
  version: traceVersionSchema,
  contractVersion: z.string(),
  tier: z.string(),
  givens: z.string().regex(/^\d{81}$/, 'Expected 81 digits, with 0 for an empty cell'),
  steps: z.array(traceStepSchema).max(MAX_STEPS),
})

export type ProofTrace = z.infer<typeof proofTraceSchema>

/** What a step claims. It leaves out the pattern, which a verifier must find for itself. */
export type Claim = Pick<Move, 'technique' | 'placed' | 'eliminated'>

export function makeStep({ technique, placed, eliminated }: Claim): string {
  const change = (sign: string) => (candidate: Candidate) =>
    `${cellName(cellOf(candidate))}${sign}${digitOf(candidate)}`
  return [technique, ...placed.map(change('=')), ...eliminated.map(change('-'))].join(' ')
}

/** The step must fit `traceStepSchema`. */
export function parseStep(step: string): Claim {
  const changes = [...step.matchAll(CHANGE)]
  const signed = (wanted: string) =>
    changes
      .filter(([, , , sign]) => sign === wanted)
      .map(([, row, column, , digit]) =>
        candidateAt((Number(row) - 1) * 9 + Number(column) - 1, Number(digit)),
      )
  return {
    technique: step.split(' ')[0] as TechniqueId,
    placed: signed('='),
    eliminated: [...new Set(signed('-'))],
  }
}
