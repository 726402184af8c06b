import { datesIn } from '#core/calendar'
import { fail, ok, type Problem, type Result } from '#core/result'
import { scoreOf } from '#core/scoring'
import type { Case } from './case'
import { generateValidatedCase, type GenerateOptions } from './generator/generate'
import type { MysteryModel } from './model'
import { summaryOf, UNDECIDED } from './report'
import { dayOf, type DateChanges, type Day } from './schedule'
import { mysteryScoring } from './scoring'
import { analyzeSignal, solve, type Analysis, type Solution } from './solver/solve'
import { freeTitle } from './wording'

export function scoreFor({ metrics }: Analysis, model: MysteryModel) {
  return scoreOf(mysteryScoring(model), metrics)
}

/** A solved case as pipelines read it. A field that does not apply is null, and never left out. */
export function solvedResult(mystery: Case, solution: Solution | undefined, model: MysteryModel) {
  const analysis = solution?.analysis
  const score = analysis && scoreFor(analysis, model)
  const verdicts = ['no-culprit', 'solved', 'several-culprits'] as const
  return {
    verdict: solution ? verdicts[Math.min(2, solution.culprits.length)]! : ('undecided' as const),
    summary: solution ? summaryOf(mystery, solution) : UNDECIDED,
    culprits: solution?.culprits ?? null,
    tier: analysis?.tier ?? null,
    ...(analysis ? analyzeSignal(analysis) : { signalType: null, signalStrength: null }),
    score: score?.score ?? null,
    vector: score?.vector ?? null,
    metrics: analysis?.metrics ?? null,
    readings: analysis?.readings ?? null,
    differences: analysis?.differences ?? null,
  }
}

/** A generated case, with what the solver reads from its evidence. */
function caseForSeed(seed: number, options: GenerateOptions) {
  const { model, tier } = options
  const generated = generateValidatedCase(seed, options)
  if (!generated.ok) return generated
  const analysis = solve(generated.value.case, model)?.analysis
  if (!analysis) return fail({ cause: UNDECIDED, fix: 'Raise solverNodeBudget.' })
  const { score, vector } = scoreFor(analysis, model)
  const { culprit, metrics } = analysis
  return ok({
    seed,
    case: generated.value.case,
    culprit,
    tier,
    ...analyzeSignal(analysis),
    score,
    vector,
    metrics,
  })
}

export type SeededCase = Extract<ReturnType<typeof caseForSeed>, { ok: true }>['value']

/** The cases of consecutive seeds. The first that cannot be made ends the run. */
export function casesFromSeed(
  first: number,
  count: number,
  options: GenerateOptions,
  progress?: (done: number, total: number) => void,
): Result<SeededCase[]> {
  const cases: SeededCase[] = []
  while (cases.length < count) {
    const made = caseForSeed(first + cases.length, options)
    if (!made.ok) return made
    cases.push(made.value)
    progress?.(cases.length, count)
  }
  return ok(cases)
}

export type DatedCase = Day & SeededCase & { title: string }

/**
 * The cases of some dates, and the problem of each date that has none. Every month is made from its first day, so
 * that a date has the same title whichever dates are asked for with it.
 */
export function casesForDates(dates: readonly string[], model: MysteryModel, changes?: DateChanges) {
  const results: DatedCase[] = []
  const errors: (Problem & { date: string })[] = []
  const wanted = new Set(dates)
  for (const month of new Set(dates.map((date) => date.slice(0, 7)))) {
    const titles = new Set<string>()
    const whole = datesIn(month)
    for (const date of whole.slice(0, whole.findLastIndex((each) => wanted.has(each)) + 1)) {
      const day = dayOf(date, model, changes)
      const made = caseForSeed(day.seed, { model, tier: day.tier })
      if (made.ok) {
        const title = freeTitle(made.value.case, titles)
        titles.add(title)
        if (wanted.has(date)) results.push({ ...day, ...made.value, title })
      } else if (wanted.has(date)) errors.push(...made.problems.map((problem) => ({ date, ...problem })))
    }
  }
  return { results, errors }
}
