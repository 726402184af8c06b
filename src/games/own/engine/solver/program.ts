import type { Program } from '#core/sandbox'
import { CheckedRules } from './checked-rules'
import { replay } from './replay'
import { solve } from './solve'

/** A level as a script is given it. */
interface ScriptLevel {
  rows: string[]
}

export type Job =
  | { kind: 'legend' }
  | { kind: 'solve'; level: ScriptLevel; maxStates: number }
  | { kind: 'replay'; level: ScriptLevel; path: readonly number[] }

/** Runs inside the sandbox, beside the script. It answers `{ result }` or `{ fault }`. */
const program: Program<Job & { source: string }> = async (job, host) => {
  const rules = new CheckedRules(job.source, () => host.alive())
  try {
    const script = await host.load(job.source)
    if (job.kind === 'legend') return { result: JSON.parse(JSON.stringify(script.legend ?? {})) as unknown }
    const rows = [...job.level.rows]
    rules.setUp(script.default, job.level)
    return { result: job.kind === 'solve' ? solve(rules, job.maxStates) : replay(rules, job.path, rows) }
  } catch (error) {
    return { fault: rules.faultOf(error) }
  }
}

export default program
