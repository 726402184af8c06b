import type { Program } from '#core/sandbox'
import type { Level } from '../level'
import { scriptView } from '../maps/script-view'
import { CheckedRules } from './checked-rules'
import { replay } from './replay'
import { solve } from './solve'

export type Job =
  | { kind: 'legend' }
  | { kind: 'solve'; level: Level; maxStates: number }
  | { kind: 'replay'; level: Level; path: readonly number[] }

/** Runs inside the sandbox, beside the script. It answers `{ result }` or `{ fault }`. */
const program: Program<Job & { source: string }> = async (job, host) => {
  const rules = new CheckedRules(job.source, () => host.alive())
  try {
    const script = await host.load(job.source)
    if (job.kind === 'legend') return { result: JSON.parse(JSON.stringify(script.legend ?? {})) as unknown }
    rules.setUp(script.default, scriptLevel(job.level))
    return {
      result: job.kind === 'solve' ? solve(rules, job.maxStates) : replay(rules, job.path, job.level.rows),
    }
  } catch (error) {
    return { fault: rules.faultOf(error) }
  }
}

/** A level as a script is given it, and is free to change. */
function scriptLevel({ name, rows, width, height, record, map }: Level) {
  return {
    rows: [...rows],
    name,
    width,
    height,
    ...(record !== undefined && { record }),
    ...(map && scriptView(map)),
  }
}

export default program
