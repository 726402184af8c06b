import { Session } from 'node:inspector/promises'
import { SCRIPT_NAME } from '#core/sandbox'
import { sourceOf } from '#games/own/engine/templates/templates'
import { moduleUrl } from '#workers/sandbox/protocol'
import { hasOutsideData, NO_OUTSIDE_DATA } from '../conformance/outside-data'
import { microban, slidingBlocks } from '../conformance/own-games'
import { measure } from '../games/own/levels'
import { winsSokoban } from '../games/own/referees'
import { reportTime } from './calibration'
import { report, skip } from './report'

/** The profiler's samples by where they fell. What the script calls counts as the script. */
function samplesIn({ nodes }, template) {
  // The profiler keeps only the start of a long address.
  const scriptUrl = moduleUrl(sourceOf({ template }), SCRIPT_NAME).slice(0, 200)
  const byId = new Map(nodes.map((node) => [node.id, node]))
  const samples = { script: 0, solver: 0, collector: 0 }
  function visit({ callFrame, hitCount, children = [] }, caller) {
    const isScript = callFrame.url.startsWith(scriptUrl)
    const owner = isScript
      ? 'script'
      : callFrame.functionName === '(garbage collector)'
        ? 'collector'
        : caller
    samples[owner] += hitCount
    for (const child of children) visit(byId.get(child), owner)
  }
  visit(nodes[0], 'solver')
  return samples
}

async function profile(levels, template) {
  const session = new Session()
  session.connect()
  await session.post('Profiler.enable')
  await session.post('Profiler.start')
  const before = process.cpuUsage()
  const results = []
  for (const level of levels) results.push({ ...level, ...(await measure(level.content, { template })) })
  const { user, system } = process.cpuUsage(before)
  const { script, solver, collector } = samplesIn((await session.post('Profiler.stop')).profile, template)
  session.disconnect()
  const garbageShare = collector / (script + solver + collector)
  return { results, ms: (user + system) / 1000, overhead: solver / script, garbageShare }
}

export async function run() {
  if (!hasOutsideData) return skip(NO_OUTSIDE_DATA)
  const { results, ms, overhead, garbageShare } = await profile(microban(), 'sokoban')
  const settled = results.filter(
    ({ content, detail }) => detail.optimal && winsSokoban(content.rows, detail.solution),
  )
  const matching = settled.filter(({ fewest, detail }) => detail.solution.length === fewest)
  report('Microban: proved the fewest pushes, and replayed to a win', settled.length, 'of 155', {
    atLeast: 152,
  })
  report('Microban: known push counts that match', matching.length, 'of 146', { atLeast: 146 })
  reportTime('Microban: all levels on one thread', ms, 'CPU ms', { atMost: 120_000 })
  report('Microban: time in the solver, against time in the script', overhead, '×', { atMost: 0.5 })
  report('Microban: share of the time that collects the garbage of both', 100 * garbageShare, '%')

  const blocks = await profile(slidingBlocks(), 'sliding-blocks')
  report('Sliding blocks: all levels on one thread', blocks.ms, 'CPU ms')
  report('Sliding blocks: time in the solver, against time in the script', blocks.overhead, '×', {
    atMost: 0.5,
  })
}
