import { describeProblem } from '#core/result'
import type { Sandbox } from '#core/sandbox'
import { count } from '#core/text'
import { evaluate } from './evaluate'
import type { Level } from './level'
import { SOLVER_METRICS } from './metrics'
import { scriptOf, type OwnModel, type Rules } from './model'
import { playthrough } from './play'
import type { Step } from './solver/solution'
import { TEMPLATES } from './templates/templates'

/** The verdict, what it rests on, the metrics, and the solution move by move. */
export async function traceOf(level: Level, model: OwnModel, sandbox: Sandbox | undefined): Promise<string> {
  const { rules, maxStates } = model
  const { measurement, answer } = await evaluate(level, model, sandbox)
  const { summary, problems, warnings, metrics, detail } = measurement
  const played = rules && sandbox && detail?.path && (await playthrough(level, rules, detail.path, sandbox))
  const end = played?.ok && played.value.draws ? played.value.steps.at(-1)!.rows : []
  const paragraphs = [
    [`${level.name}: ${summary}`, ...[...problems, ...warnings].map(describeProblem)],
    rules ? [`Rules: ${nameOf(rules)}.`] : [],
    answer
      ? [`The search held ${count(answer.states, 'state')}, of a budget of ${count(maxStates, 'state')}.`]
      : [],
    level.rows,
    Object.entries(metrics).map(([id, value]) => `${labelOf(id)}: ${Number(value.toFixed(3))}`),
    answer?.verdict === 'solved' ? answer.steps.map(describeStep) : [],
    end,
  ]
  return paragraphs.flatMap((lines) => (lines.length > 0 ? lines.join('\n') : [])).join('\n\n')
}

function nameOf(rules: Rules): string {
  if ('template' in rules) return `the ${TEMPLATES[rules.template].label} template`
  return `a script with the hash ${scriptOf({ rules })?.hash}`
}

function labelOf(id: string): string {
  return SOLVER_METRICS.find((metric) => metric.id === id)?.label ?? `“${id}”`
}

function describeStep({ name, offered, best }: Step, at: number): string {
  const choice = best === 1 ? 'forced' : `${best} equally good`
  return `${at + 1}. ${name} (${offered} on offer, ${choice})`
}
