import { invalidMeasurement, type Engine, type Gate, type Measurement } from '#core/game'
import { seededRandom } from '#core/random'
import { describeProblem, ok } from '#core/result'
import type { Case } from './case'
import { parseDifficulty } from './director'
import { generateValidatedCase } from './generator/generate'
import type { MysteryModel } from './model'
import { parseCase } from './parse'
import { analysisLines, proofLines, summaryOf, tierName, UNDECIDED } from './report'
import { scoreFor } from './result'
import { solve, type Analysis } from './solver/solve'
import { describeDifference } from './solver/tier'
import { MECHANIC_IDS, TIER_IDS, TIERS } from './terms'
import { caseLines, identityOf } from './wording'

export const engine = {
  measure(content, model) {
    const mystery = parseCase(content)
    return mystery.ok ? measure(mystery.value, model) : invalidMeasurement(mystery.problems)
  },

  trace(content, model) {
    const mystery = parseCase(content)
    if (!mystery.ok) return `${mystery.problems.map(describeProblem).join('\n')}\n`
    const solution = solve(mystery.value, model)
    const analysis = solution?.analysis
    const sections = [caseLines(mystery.value), solution ? proofLines(mystery.value, solution) : [UNDECIDED]]
    if (analysis) sections.push(analysisLines(analysis, model, scoreFor(analysis, model).score))
    return `${sections.map((lines) => lines.join('\n')).join('\n\n')}\n`
  },

  generate(request, model) {
    const tier = TIERS.find((each) => TIER_IDS[each] === request.tier)
    const difficulty = tier ? ok({ tier }) : parseDifficulty(request.tier, model)
    if (!difficulty.ok) return difficulty
    const seed = /^\d{1,15}$/.test(request.seed)
      ? Number(request.seed)
      : seededRandom(request.seed).int(0, 2 ** 31)
    const made = generateValidatedCase(seed, { model, tier: difficulty.value.tier })
    return made.ok ? ok({ ...identityOf(made.value.case), content: made.value.case }) : made
  },
} satisfies Engine<Case, MysteryModel, never>

/** The culprit is left out, so that no shared screen can spoil a case. */
function measure(mystery: Case, model: MysteryModel): Measurement<never> {
  const solution = solve(mystery, model)
  const summary = solution ? summaryOf(mystery, solution) : UNDECIDED
  const analysis = solution?.analysis
  const oneCulprit = {
    id: 'one-culprit',
    label: 'One culprit',
    passed: analysis !== undefined,
    reason: summary,
  }
  const bare = { summary, metrics: {}, mechanics: [], gates: [oneCulprit], problems: [], warnings: [] }
  if (!analysis) return { ...bare, verdict: solution ? 'unsolvable' : 'undecided' }
  const fit = profileGate(analysis, model)
  return {
    ...bare,
    verdict: 'solved',
    metrics: analysis.metrics,
    tier: TIER_IDS[analysis.tier],
    mechanics: MECHANIC_IDS.filter((id) => analysis.readings[id]),
    gates: [oneCulprit, fit],
    warnings: fit.passed ? [] : [{ cause: fit.reason }],
  }
}

function profileGate({ tier, differences }: Analysis, model: MysteryModel): Gate {
  const passed = differences.length === 0
  const reason = passed
    ? `Every setting reads as in ${tierName(model, tier)}.`
    : `It fits no profile; the nearest is ${tierName(model, tier)}. ${differences.map(describeDifference).join('. ')}.`
  return { id: 'fits-profile', label: 'Fits its tier’s profile', passed, reason }
}
