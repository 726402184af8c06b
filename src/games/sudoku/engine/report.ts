import { describeProblem } from '#core/result'
import { scoreOf } from '#core/scoring'
import { canonicalForm } from './canonical'
import { checksOf, tierReason } from './checks'
import { contractOf } from './contract'
import { logOf, type LogEntry } from './explain/log'
import { isRead, type Entry } from './formats/entry'
import { makeDigits } from './grid'
import { metricsOf, type Metrics } from './metrics'
import type { SudokuModel } from './model'
import { assess, isSolved, ratePuzzle, type Solved } from './rate'
import { scoringOf } from './scoring'
import type { TechniqueId } from './techniques'
import type { Fault } from './validity'

/** One result of `sudoku rate`. Pipelines depend on these names. */
export interface PuzzleReport {
  puzzle: string | null
  verdict: Solved['verdict'] | Fault['verdict']
  solution: string | null
  tier: string | null
  highestTechnique: TechniqueId | null
  /** The same for a puzzle and all its disguises. */
  canonical?: string | null
  score?: number | null
  vector?: Record<string, number> | null
  metrics?: (Metrics & { backtracking_used: false }) | null
  checks: Record<string, boolean>
  /** By check id. */
  reasons?: Record<string, string>
  /** Whether every blocking check passes. */
  shippable?: boolean
  place: string
  name?: string
  /** Why it has this verdict or tier. */
  message?: string
  /** The cells at fault. */
  cells?: number[]
  log?: LogEntry[]
}

export interface ReportOptions {
  log?: boolean
  tierOnly?: boolean
}

function faultReport(
  entry: Entry,
  { verdict, cause, fix, cells }: Fault,
  { tierOnly, log }: ReportOptions,
): PuzzleReport {
  const repeatsDigit = isRead(entry) && verdict === 'invalid' && cells.length > 0
  const knowsA3 = !tierOnly && (repeatsDigit || verdict !== 'invalid')
  return {
    puzzle: isRead(entry) ? entry.puzzle.givens : null,
    verdict,
    solution: null,
    tier: null,
    highestTechnique: null,
    ...(!tierOnly && {
      canonical: isRead(entry) ? canonicalForm(entry.puzzle.givens) : null,
      score: null,
      vector: null,
      metrics: null,
      shippable: false,
    }),
    checks: { A1: false, ...(knowsA3 && { A3: !repeatsDigit }) },
    place: entry.place,
    name: entry.name,
    message: describeProblem({ place: entry.place, cause, fix }),
    cells,
    log: log ? [] : undefined,
  }
}

function acceptance(rating: Solved, model: SudokuModel): Partial<PuzzleReport> {
  const contract = contractOf(model.contract)
  const assessed = assess(rating, contract)
  const checks = checksOf(assessed, contract)
  const metrics = metricsOf(rating, assessed.clarity, contract)
  const scored = rating.tier && scoreOf(scoringOf(model), metrics)
  return {
    canonical: canonicalForm(rating.puzzle.givens),
    score: scored?.score ?? null,
    vector: scored?.vector ?? null,
    metrics: { ...metrics, backtracking_used: false },
    checks: Object.fromEntries(checks.map(({ id, passed }) => [id, passed])),
    reasons: Object.fromEntries(checks.map(({ id, reason }) => [id, reason])),
    shippable: checks.every(({ passed, blocking }) => passed || !blocking),
    message: tierReason(rating, contract),
  }
}

export function reportOn(entry: Entry, model: SudokuModel, options: ReportOptions = {}): PuzzleReport {
  if (!isRead(entry)) return faultReport(entry, entry.fault, options)
  const rating = ratePuzzle(entry.puzzle, contractOf(model.contract), {
    isBrief: options.tierOnly && !options.log,
  })
  if (!isSolved(rating)) return faultReport(entry, rating, options)
  const report: PuzzleReport = {
    puzzle: entry.puzzle.givens,
    verdict: rating.verdict,
    solution: makeDigits(rating.solution),
    tier: rating.tier?.id ?? null,
    highestTechnique: rating.highest ?? null,
    checks: { A1: true },
    place: entry.place,
    name: entry.name,
  }
  if (!options.tierOnly) Object.assign(report, acceptance(rating, model))
  if (options.log) report.log = logOf(rating.givens, rating.log)
  return report
}
