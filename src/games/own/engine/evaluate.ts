import * as z from 'zod'
import { interruptedMeasurement, invalidMeasurement, type Gate, type Measurement } from '#core/game'
import { describeProblem } from '#core/result'
import type { Sandbox } from '#core/sandbox'
import { count } from '#core/text'
import type { OwnDetail } from './detail'
import { countsOf, type Level } from './level'
import type { SOLVER_METRICS } from './metrics'
import type { OwnModel } from './model'
import { parWarnings } from './par'
import { faultSchema, problemOf, runScript } from './run-script'
import type { Answer } from './solver/solve'

type Solved = Extract<Answer, { verdict: 'solved' }>

const whole = z.int().min(0)
const searched = z.object({ states: whole, caution: faultSchema.optional() })
const answerSchema: z.ZodType<Answer> = z.discriminatedUnion('verdict', [
  searched.extend({
    verdict: z.literal('solved'),
    optimal: z.boolean(),
    steps: z.array(z.object({ name: z.string(), index: whole, offered: whole, best: whole })),
    survey: z.object({ states: whole, lost: whole }),
  }),
  searched.extend({ verdict: z.literal('unsolvable') }),
  searched.extend({ verdict: z.literal('undecided'), atLeast: z.number().min(0) }),
])

/** A level's measurement, with the solver's answer if it gave one. */
export async function evaluate(
  level: Level,
  { rules, maxStates }: OwnModel,
  sandbox: Sandbox | undefined,
): Promise<{ measurement: Measurement<OwnDetail>; answer?: Answer }> {
  const counted = { metrics: countsOf(level), mechanics: [], gates: [], problems: [], warnings: [] }
  if (!rules) {
    const summary = 'Scored from its counts, as the game has no rules.'
    return { measurement: { ...counted, verdict: 'solved', summary } }
  }
  if (!sandbox) return { measurement: interruptedMeasurement('Rules cannot run here.') }
  const job = { kind: 'solve', level, maxStates } as const
  const outcome = await runScript(rules, job, answerSchema, sandbox)
  const { metrics } = counted
  if ('stopped' in outcome) return { measurement: { ...interruptedMeasurement(outcome.stopped), metrics } }
  if ('fault' in outcome) {
    const problem = problemOf(outcome.fault)
    const summary = describeProblem({ cause: problem.cause })
    const detail = { line: outcome.fault.line }
    return { measurement: { ...invalidMeasurement([problem]), summary, metrics, detail } }
  }
  const answer = outcome.result
  return {
    answer,
    measurement: { ...counted, verdict: answer.verdict, ...findingsOf(answer, level, metrics, maxStates) },
  }
}

function findingsOf(answer: Answer, level: Level, counts: Measurement['metrics'], maxStates: number) {
  const { states, caution } = answer
  if (answer.verdict === 'unsolvable') {
    return { summary: `No way to win: the search ended after ${count(states, 'state')}.`, detail: { states } }
  }
  if (answer.verdict === 'undecided') {
    const { atLeast } = answer
    return {
      summary: `Undecided within the budget of ${count(maxStates, 'state')}. Any solution takes at least ${count(atLeast, 'move')}.`,
      warnings: parWarnings(level, { atLeast, atMost: Infinity }),
      detail: { atLeast, states },
    }
  }
  const { steps, optimal } = answer
  const pars = parWarnings(level, { atLeast: optimal ? steps.length : 0, atMost: steps.length })
  return {
    summary: `Solved in ${count(steps.length, 'move')}, ${optimal ? 'the fewest possible' : 'not proved the fewest'}.`,
    metrics: { ...counts, ...searchMetrics(answer) },
    gates: gatesOf(steps.length, level),
    warnings: caution ? [problemOf(caution), ...pars] : pars,
    detail: {
      solution: steps.map(({ name }) => name),
      path: steps.map(({ index }) => index),
      optimal,
      states,
      ...(caution && { line: caution.line }),
    },
  }
}

function searchMetrics({ steps, survey }: Solved): Record<(typeof SOLVER_METRICS)[number]['id'], number> {
  const per = (part: number, all: number) => (all === 0 ? 0 : part / all)
  const offered = steps.reduce((sum, step) => sum + step.offered, 0)
  return {
    solutionLength: steps.length,
    statesExplored: survey.states,
    branching: per(offered, steps.length),
    deadEndShare: per(survey.lost, survey.states),
    forcedShare: per(steps.filter(({ best }) => best === 1).length, steps.length),
  }
}

function gatesOf(length: number, { moveLimit }: Level): Gate[] {
  const takes = `The solution takes ${count(length, 'move')}`
  const reason = length > 0 ? `${takes}.` : 'It is won before the first move.'
  const gates = [{ id: 'not-trivial', label: 'Not trivial', passed: length > 0, reason }]
  if (moveLimit === undefined) return gates
  const limit = { id: 'move-limit', label: 'Meets its move limit', passed: length <= moveLimit }
  return [...gates, { ...limit, reason: `${takes}, and the limit is ${moveLimit}.` }]
}
