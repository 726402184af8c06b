import type { Gate, Measurement } from '#core/game'
import { unwrap, type Problem } from '#core/result'
import { count } from '#core/text'
import type { Action } from './actions'
import { canonicalFormOf, type CanonicalForm } from './canonical'
import { warningsOf } from './compile'
import { exploreStates } from './exploration'
import { mechanicsOf, metricsOf, turnsOf, type Turn } from './metrics'
import type { QualityGates, Settings } from './model'
import { replay } from './play'
import type { Board } from './rules/board'
import { Sight } from './rules/sight'
import { solve, type Answer } from './solver/solve'

/** Present when the pack is solved. */
export interface LevelDetail {
  /** It is proved that no shorter solution exists. */
  optimal: boolean
  solution: readonly Action[]
}

export interface Evaluation {
  measurement: Measurement<LevelDetail>
  answer: Answer
  /** The solution, turn by turn. Empty without one. */
  turns: Turn[]
}

const STALE_RUN: Problem = {
  file: 'level.json',
  place: 'bestKnownSolution',
  cause: 'The kept solution no longer wins, so it is ignored',
  fix: 'Win the level again, or remove the field.',
}

interface Solving extends CanonicalForm {
  sight: Sight
  /** Its solution is in the level's own directions. */
  answer: Answer
}

/** Solves a board, and measures it if it is solved. */
export function evaluate(board: Board, settings: Settings): Evaluation {
  return evaluateAnswer(board, solveCanonically(board, settings, settings.solverNodeBudget), settings)
}

/** For trying many boards: nothing comes of one that a small budget does not solve beyond doubt. */
export function evaluateQuickly(board: Board, settings: Settings, budget: number): Evaluation | undefined {
  const solving = solveCanonically(board, settings, Math.min(budget, settings.solverNodeBudget))
  const { solution, settled } = solving.answer
  return solution && settled ? evaluateAnswer(board, solving, settings) : undefined
}

/** Not only the survey: which of two equal runs is found, and when a budget ends, depend on the orientation too. */
function solveCanonically(board: Board, { exposureMargin }: Settings, budget: number): Solving {
  const form = canonicalFormOf(board, exposureMargin)
  const sight = new Sight(form.layout, exposureMargin)
  const answer = solve(form.layout, sight, budget)
  return { ...form, sight, answer: { ...answer, solution: answer.solution?.map(form.ownAction) } }
}

function evaluateAnswer(board: Board, solving: Solving, settings: Settings): Evaluation {
  const { layout, ownAction, sight, answer } = solving
  const kept = keptSolution(board)
  const warnings = [...warningsOf(board), ...(board.pack.level.bestKnownSolution && !kept ? [STALE_RUN] : [])]
  const unsolved = { metrics: {}, mechanics: [], gates: [], problems: [], warnings }
  if (answer.verdict === 'unsolvable') {
    const summary = 'Unsolvable: no world line reaches an exit.'
    return { answer, turns: [], measurement: { verdict: 'unsolvable', summary, ...unsolved } }
  }
  const counts = exploreStates(layout, sight, settings.surveyCap)
  const candidates = answer.optimal ? [answer.solution] : [answer.solution, counts.win?.map(ownAction), kept]
  const solution = candidates.filter((run) => run !== undefined).sort((a, b) => a.length - b.length)[0]
  if (!solution) {
    const summary = `Undecided: the solver ran out of budget. Any solution takes at least ${count(answer.atLeast, 'action')}.`
    return { answer, turns: [], measurement: { verdict: 'undecided', summary, ...unsolved } }
  }
  const turns = turnsOf(unwrap(replay(board, solution)), new Sight(board, settings.exposureMargin))
  const measurement: Measurement<LevelDetail> = {
    verdict: 'solved',
    summary: solvedSummary(solution, answer, solution === kept),
    metrics: metricsOf(layout, sight, turns, counts),
    mechanics: mechanicsOf(turns),
    gates: solutionGates(turns, settings.qualityGates),
    problems: [],
    warnings,
    detail: { optimal: answer.optimal, solution },
  }
  return { answer, turns, measurement }
}

/** The pack's best known solution, if it replays to a win. */
function keptSolution(board: Board): readonly Action[] | undefined {
  const words = board.pack.level.bestKnownSolution
  const plays = words && replay(board, words)
  const end = plays?.ok ? plays.value.at(-1) : undefined
  return end?.status === 'won' ? end.actions : undefined
}

function solvedSummary(solution: readonly Action[], { optimal, atLeast }: Answer, kept: boolean): string {
  const solved = `Solved in ${count(solution.length, 'action')}`
  if (optimal) return `${solved}, the fewest possible.`
  return `${solved}${kept ? ' by a kept run' : ''}, not proved the fewest; it takes at least ${atLeast}.`
}

/** The gates that a level's own solution settles. The generator adds those that need a request or a library. */
function solutionGates(turns: readonly Turn[], gates: QualityGates): Gate[] {
  const [start, end] = [turns[0]!.play.worldLine[0]!, turns.at(-1)!.play.player]
  const straight =
    turns.length === Math.abs(end.x - start.x) + Math.abs(end.y - start.y) &&
    turns.every(({ verb, closeCalls }) => verb === 'move' && closeCalls.length === 0)
  const length = `The solution takes ${count(turns.length, 'action')}`
  const fault =
    turns.length < gates.minSolutionLength
      ? `${length}; at least ${gates.minSolutionLength} are needed.`
      : straight &&
        !gates.allowStraightWalk &&
        'The solution walks straight to the exit, with nothing in its way.'
  return [{ id: 'not-trivial', label: 'Not trivial', passed: !fault, reason: fault || `${length}.` }]
}
