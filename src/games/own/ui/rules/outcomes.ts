import type { Measurement } from '#core/game'
import type { Item } from '#core/item'
import { describeProblem } from '#core/result'
import { count, list } from '#core/text'
import type { ModelImpact } from '#project/model-impact'
import type { OwnDetail } from '../../engine/detail'
import type { OwnModel } from '../../engine/model'

export interface Outcome {
  measurement: Measurement<OwnDetail>
  /** What it was measured under. */
  model: OwnModel
}

/** One level under the rules in the editor. */
export interface LevelResult {
  item: Item
  /** While `stale`, it is the last one that is known. */
  outcome?: Outcome
  stale: boolean
  /** What the saved rules give, where that is something else. */
  was?: string
}

export interface Fault {
  message: string
  line?: number
  column?: number
  /** The level that caused it. A syntax error has none. */
  item?: Item
  /** How many more levels fail in the same way. */
  others?: number
  stale?: boolean
}

/** "12 moves", or the verdict. */
export function describeOutcome({ verdict, metrics }: Measurement): string {
  const { solutionLength } = metrics
  return verdict === 'solved' && solutionLength !== undefined ? count(solutionLength, 'move') : verdict
}

/** The error to show: the selected level's if it has one, and else the first. Fresh ones go before stale ones. */
export function faultAmong(results: readonly LevelResult[], selected: Item | undefined): Fault | undefined {
  const faults = results.flatMap(({ item, outcome, stale }): Fault[] => {
    if (!outcome?.model.rules) return []
    const { verdict, transient, problems, summary, detail } = outcome.measurement
    if (verdict !== 'invalid' && !transient) return []
    const message = problems[0]
      ? describeProblem({ cause: problems[0].cause, fix: problems[0].fix })
      : summary
    return [{ message, line: detail?.line, item, stale }]
  })
  const fresh = faults.filter(({ stale }) => !stale)
  const candidates = results.some(({ stale }) => !stale) ? fresh : faults
  const fault = candidates.find(({ item }) => item === selected) ?? candidates[0]
  const alike = candidates.filter(({ line, message }) => line === fault?.line && message === fault?.message)
  return fault && { ...fault, others: alike.length - 1 }
}

/** What saving some rules did. `uncompared` levels had not been measured yet under the rules before. */
export function describeImpact(
  { rescored, moved, ramps, staled, needReview }: ModelImpact,
  uncompared: number,
): string {
  const counted = (n: number, one: string, what: string) => (n > 0 ? [`${count(n, one)} ${what}`] : [])
  const effects = [
    ...counted(rescored, 'score', 'changed'),
    ...counted(moved.length, 'tier', 'changed'),
    ...counted(ramps.filter(({ broken }) => broken.length > 0).length, 'track', 'gained a problem'),
    ...counted(staled.length + needReview.length, 'override', 'must be reviewed'),
  ]
  const rest =
    uncompared > 0 ? `, not counting ${count(uncompared, 'level')} with no earlier measurement` : ''
  return `${list(effects) || 'No score changed'}${rest}.`
}
