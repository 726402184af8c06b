import { readFileSync } from 'node:fs'
import { seededRandom } from '#core/random'
import { median, quantile } from '#core/statistics/summary'
import { boardOf, measurementOf, press } from '../../e2e/support/editor'
import { inBrowser } from './browser'
import { reportTime, sampleLoop } from './calibration'
import { report } from './report'

const EDITS_PER_LEVEL = 3
/** A quick designer's pause between two edits. */
const PAUSE_MS = 250
const STROKES = 42

const read = (name) => JSON.parse(readFileSync(`public/data/${name}.json`, 'utf8'))
const settled = (page) =>
  measurementOf(page).and(page.locator('[aria-busy=false]')).waitFor({ timeout: 120_000 })

/** Cells where a new wall leaves the pack valid. */
function freeCells(id) {
  const { map, instances } = read(`${id}.level`)
  const routes = Object.values(read(`${id}.behavior`).policies).flatMap(({ path }) => path)
  const taken = [map.start, ...routes, ...instances.map(({ position }) => position)]
  const cells = Array.from({ length: map.width * map.height }, (_, at) => [
    at % map.width,
    Math.floor(at / map.width),
  ])
  return cells.filter(([x, y]) => !taken.some((cell) => cell.x === x && cell.y === y))
}

/** In the page: from the next press to the frame that shows its measurement. */
function timeNextEdit() {
  const status = document.querySelector('[aria-label=Measurement]')
  window.timing = new Promise((resolve) => {
    let pressed
    addEventListener('pointerdown', (event) => (pressed = event.timeStamp), { once: true, capture: true })
    const observer = new MutationObserver(() => {
      if (status.getAttribute('aria-busy') !== 'false') return
      observer.disconnect()
      requestAnimationFrame(() =>
        resolve({ ms: performance.now() - pressed, scored: /Score \d/.test(status.textContent) }),
      )
    })
    observer.observe(status, { attributeFilter: ['aria-busy'] })
  })
}

async function editToScore(page) {
  const timings = []
  const loops = []
  for (const { id, name } of read('index').packs) {
    await page.goto(`./#/editor/${encodeURIComponent(id)}`)
    await page.getByRole('heading', { name, exact: true }).waitFor()
    await page.getByText(/^Measuring \d/).waitFor({ state: 'hidden' })
    await settled(page)
    const board = await boardOf(page)
    await press(page, 'w')
    // Each edit makes a pack that was never measured, so none is answered from the cache.
    for (const cell of seededRandom('editor', id).shuffled(freeCells(id)).slice(0, EDITS_PER_LEVEL)) {
      await board.hover(cell)
      await page.evaluate(timeNextEdit)
      await board.stroke(cell)
      timings.push(await page.evaluate(() => window.timing))
      await press(page, 'Control+z')
      await page.waitForTimeout(PAUSE_MS)
    }
    loops.push(sampleLoop('ms'))
  }
  const scored = timings.filter(({ scored }) => scored).map(({ ms }) => ms)
  const all = timings.map(({ ms }) => ms)
  reportTime(`edit to new score, median of ${scored.length} edits to the sample`, median(scored), 'ms', {
    atMost: 50,
    loop: median(loops),
  })
  report(`edit to any verdict, 95th percentile of ${all.length}`, quantile(all, 0.95), 'ms')
}

/** Draws a 32 × 32 × 64 level whose exit lies behind boxes and a sentry, which keeps the solver at work. */
async function drawHardLevel(page) {
  await page.goto('./#/editor')
  await page.getByRole('button', { name: 'New level' }).click()
  for (const [label, value] of [
    ['Width', '32'],
    ['Height', '32'],
    ['Time steps', '64'],
  ]) {
    await page.getByLabel(label).fill(value)
  }
  await page.keyboard.press('Enter')
  await settled(page)
  const board = await boardOf(page)
  for (const [tool, ...cells] of [
    ['w', [24, 0], [24, 31]],
    ['b', [21, 16], [24, 16]],
    ['b', [12, 14], [12, 17]],
    ['e', [27, 12], [27, 20]],
    ['x', [31, 16]],
  ]) {
    await press(page, tool)
    await board.stroke(...cells)
  }
  return board
}

async function strokesWhileBusy(page) {
  const board = await drawHardLevel(page)
  // Windows, because each is a piece of its own that can be counted.
  await press(page, 'a a')
  await page.evaluate(() => {
    window.presses = []
    const record = ({ timeStamp }) => {
      const busy = document.querySelector('[aria-label=Measurement]').getAttribute('aria-busy') === 'true'
      requestAnimationFrame(() => window.presses.push({ busy, ms: performance.now() - timeStamp }))
    }
    addEventListener('pointerdown', record, { capture: true })
  })
  for (let n = 0; n < STROKES; n++) {
    const [x, y] = [1 + 3 * (n % 7), 2 * Math.floor(n / 7)]
    await board.stroke([x, y], [x + 1, y])
  }
  const painted = await board.pieces('glass').count()
  const presses = await page.evaluate(() => window.presses)
  report(
    'strokes begun while the solver was busy',
    presses.filter(({ busy }) => busy).length,
    `of ${STROKES}`,
    { atLeast: STROKES / 2 },
  )
  report('cells of those strokes that were dropped', 2 * STROKES - painted, '', { atMost: 0 })
  report('press to its next frame on a 32 × 32 × 64 level, median', median(presses.map(({ ms }) => ms)), 'ms')
}

export async function run() {
  await inBrowser(async (page) => {
    await editToScore(page)
    await strokesWhileBusy(page)
  })
}
