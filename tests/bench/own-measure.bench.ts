import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import { text } from 'node:stream/consumers'
import { quantile } from '#core/statistics/summary'
import { hasOutsideData, NO_OUTSIDE_DATA, outsideData } from '../conformance/outside-data'
import { inBrowser } from './browser'
import { reportTime, sampleLoop } from './calibration'
import { peakMegabytesIn, withPeakMemory } from './peak-memory'
import { report, skip } from './report'

const MICROBAN = outsideData('own-games/sokoban/microban.xsb')
const SOLVED_ROW = / solved +\d+ +(\d+) /

/** Reads the table as a person would see it grow. The sandboxes are threads, so one peak covers them all. */
async function measureMicroban() {
  const args = ['dist/cli/main.js', 'measure', MICROBAN, '--rules', 'sokoban']
  const start = performance.now()
  const elapsed = () => performance.now() - start
  const child = spawn(process.execPath, withPeakMemory(args))
  const rows = []
  createInterface(child.stdout).on('line', (line) => {
    const score = SOLVED_ROW.exec(line)?.[1]
    if (score) rows.push({ score: Number(score), ms: elapsed() })
  })
  const [stderr] = await Promise.all([text(child.stderr), once(child, 'close')])
  return { rows, ms: elapsed(), megabytes: peakMegabytesIn(stderr) }
}

async function msToFirstCard(page) {
  await page.goto('/')
  const bring = page.getByRole('button', { name: 'Bring your own levels' })
  await bring.waitFor()
  await page
    .getByText(/^Measuring/)
    .first()
    .waitFor({ state: 'hidden', timeout: 300_000 })
  await bring.click()
  const dialog = page.getByRole('dialog')
  const input = dialog.locator('input[type=file]').first()
  await input.waitFor({ state: 'attached' })
  const start = performance.now()
  await input.setInputFiles(MICROBAN)
  await dialog
    .getByRole('listitem')
    .filter({ hasText: /(Easy|Normal|Hard|Expert)\d+/ })
    .first()
    .waitFor()
  return performance.now() - start
}

export async function run() {
  if (!hasOutsideData) return skip(NO_OUTSIDE_DATA)
  const waits = []
  while (waits.length < 5) waits.push(await inBrowser(msToFirstCard))
  const loop = sampleLoop('ms')
  reportTime(
    'Microban in the page, from the file to the first score: median of 5',
    quantile(waits, 0.5),
    'ms',
    {
      atMost: 2000,
      loop,
    },
  )
  const { rows, ms, megabytes } = await measureMicroban()
  const scores = rows.map(({ score }) => score)
  reportTime('Microban with `measure`, to the first score', rows[0].ms, 'ms', { atMost: 2000, loop })
  reportTime('Microban with `measure`, all 155 levels', ms, 'ms', { atMost: 60_000 })
  report('Peak memory of all threads meanwhile', megabytes, 'MB', { atMost: 1000 })
  report('Levels with a score', scores.length)
  report('Span of the middle 80% of the scores', quantile(scores, 0.9) - quantile(scores, 0.1), 'points', {
    atLeast: 45,
  })
}
