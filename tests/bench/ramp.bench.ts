import { catalogue } from '#app/catalogue'
import { arrange } from '#core/arrange/arrange'
import { rampFindings } from '#core/ramp/findings'
import { fixesFor } from '#core/ramp/fixes'
import { rampOf } from '#core/ramp/ramp'
import { chained } from '#core/ramp/unlocks'
import { seededRandom } from '#core/random'
import { median } from '#core/statistics/summary'
import { applyEdit } from '#project/edit'
import { addItems } from '#project/edits/items'
import { setOverride } from '#project/edits/overrides'
import { addToTrack, addTrack } from '#project/edits/tracks'
import { findingsOf } from '#project/findings'
import { emptyProject } from '#project/project'
import { openCampaign } from '../../e2e/support/campaign'
import { hill, toyRamp } from '../core/toy-game'
import { drawPack } from '../games/levels/draw'
import { inBrowser } from './browser'
import { reportTime } from './calibration'
import { cpuMs, report } from './report'

const FRAME_MS = 16
const DRAG_STEPS = 40

/** A climb through the four tiers, with a share of its slots drawn at random. */
function climb(length, astray) {
  const random = seededRandom('ramp', length)
  const rank = (at) => (random.chance(astray) ? random.int(0, 3) : Math.floor((4 * at) / length))
  return toyRamp(Array.from({ length }, (_, at) => 'ENHX'[rank(at)]).join(''))
}

/** By length. Each is timed over 10,000 distinct slots, in turns, so that all meet the same heap and compiled code. */
function validationMs(lengths) {
  const batches = lengths.map((length) =>
    Array.from({ length: 10_000 / length }, () => {
      const { track, rubric, lookUp } = climb(length, 0.05)
      const linked = { ...track, slots: chained(track.slots) }
      return () => rampFindings(rampOf(linked, rubric, lookUp))
    }),
  )
  const rounds = Array.from({ length: 40 }, () =>
    batches.map((checks) => cpuMs(() => checks.map((check) => check())) / checks.length),
  )
  return lengths.map((_, at) => median(rounds.map((round) => round[at])))
}

/** An override is edited in a project whose one track holds a tenth of its items. */
function editMs(size) {
  const content = drawPack(['@..X'])
  const items = Array.from({ length: size }, (_, n) => ({ id: `${n}`, name: `Level ${n}`, content }))
  let { project } = applyEdit(emptyProject(catalogue, 'Bench'), (draft) => {
    addItems(draft, 'levels', items)
    addTrack(draft, { game: 'levels', id: 'main', title: 'Main', slots: [] })
    addToTrack(
      draft,
      'levels:main',
      items.slice(0, size / 10).map(({ id }) => id),
    )
  })
  const { rating } = hill('any', 10)
  const times = Array.from({ length: 30 }, (_, n) => {
    project = applyEdit(project, (draft) =>
      setOverride(draft, 'levels:1', { tier: 'normal', note: `${n}` }),
    ).project
    return cpuMs(() => findingsOf(project, () => rating))
  })
  return median(times)
}

/**
 * The main thread's CPU time for a drag in the browser: the lift, 40 steps that each draw a new forecast and curve, and
 * the drop. The track has ten chapters, pinned bosses and a chain of unlocks.
 */
async function dragMs(page, levels) {
  await openCampaign(page, levels)
  await page.getByRole('button', { name: 'Chapters' }).click()
  await page.getByRole('menuitem', { name: /^Pin by a column/ }).click()
  await page.getByRole('button', { name: 'Pin 10 slots' }).click()
  await page.getByRole('button', { name: 'Track actions' }).click()
  await page.getByRole('menuitem', { name: 'Unlock the slots in order' }).click()
  const devtools = await page.context().newCDPSession(page)
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' })
  const spent = async () => {
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))))
    const { metrics } = await devtools.send('Performance.getMetrics')
    return 1000 * metrics.find(({ name }) => name === 'TaskDuration').value
  }
  const { x, y, height } = await page
    .getByRole('listbox', { name: 'Slots' })
    .getByRole('option')
    .nth(1)
    .boundingBox()
  const rounds = []
  for (let round = 0; round < 7; round++) {
    await page.mouse.move(x + 80, y + height / 2)
    const marks = [await spent()]
    await page.mouse.down()
    for (let step = 0; step <= DRAG_STEPS; step++) {
      await page.mouse.move(x + 80, y + height * (2 + (step % 4)))
      await page.evaluate(() => new Promise(requestAnimationFrame))
    }
    marks.push(await spent())
    await page.mouse.up()
    await page.getByRole('button', { name: /^Saved/ }).waitFor()
    await page.waitForTimeout(500)
    marks.push(await spent())
    rounds.push({ step: (marks[1] - marks[0]) / DRAG_STEPS, drop: marks[2] - marks[1] })
  }
  return { step: median(rounds.map(({ step }) => step)), drop: median(rounds.map(({ drop }) => drop)) }
}

export async function run() {
  const short = await inBrowser((page) => dragMs(page, 200))
  const campaign = await inBrowser((page) => dragMs(page, 2000))
  for (const part of ['step', 'drop']) {
    report(`A drag's ${part} on 200 slots`, short[part], 'ms')
    report(`A drag's ${part} on 2,000 slots, over that on 200`, campaign[part] / short[part], '×', {
      atMost: 2,
    })
  }

  const [small, large] = validationMs([1000, 10_000])
  reportTime('Validate 1,000 chained slots, 5% astray', small, 'CPU ms', { atMost: FRAME_MS })
  report('Validate 10,000', large, 'CPU ms')
  report('Cost of a slot at 10,000 over its cost at 1,000', large / small / 10, '×', { atMost: 2 })
  reportTime('Findings of 10,000 items, after one edit', editMs(10_000), 'CPU ms', { atMost: FRAME_MS })
  const long = climb(1000, 0.05)
  const faults = rampFindings(long).slice(0, 16)
  report(
    'Fixes for one finding among 1,000 slots',
    cpuMs(() => faults.map((fault) => fixesFor(long, fault, []))) / faults.length,
    'ms',
  )

  for (const [length, astray] of [
    [30, 1],
    [100, 1],
    [1000, 0.03],
    [1000, 1],
  ]) {
    const { ranks, rules } = climb(length, astray)
    let result
    const ms = cpuMs(() => (result = arrange({ ranks, rules, pinned: [] })))
    const proof = result.fewest ? 'proved fewest' : 'not proved fewest'
    report(
      `Arrange ${length} slots, ${astray * 100}% astray: ${result.moved.length} moves, ${proof}`,
      ms,
      'ms',
    )
  }
}
