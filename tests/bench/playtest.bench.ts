import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { seededRandom } from '#core/random'
import { unwrap } from '#core/result'
import { encodeText } from '#core/text'
import { readPlaytest } from '#imports/playtest/import'
import { inBrowser } from './browser'
import { report } from './report'

const MILLION = 1_000_000

/** An analytics export with a row for each attempt: long quoted ids, timestamps and durations. */
function attempts(rows) {
  const random = seededRandom('attempts')
  const players = Array.from({ length: rows / 20 }, () =>
    [1, 2, 3, 4].map(() => random.int(2 ** 28, 2 ** 31).toString(16)).join(''),
  )
  const lines = Array.from({ length: rows }, (_, at) => {
    const moment = new Date(Date.UTC(2025, 0, 1) + at * 1000).toISOString()
    const outcome = random.chance(0.4) ? 'win' : 'fail'
    return `"${random.pick(players)}",${moment},${random.int(1, 200)},${outcome},${random.int(50, 3000) / 10}`
  })
  return encodeText(`user_id,timestamp,level,result,duration_s\n${lines.join('\n')}\n`)
}

async function cpuSecondsToRead(bytes) {
  globalThis.gc()
  const before = process.cpuUsage()
  unwrap(unwrap(await readPlaytest('attempts.csv', bytes)).playtest)
  const { user, system } = process.cpuUsage(before)
  return (user + system) / 1e6
}

async function importInBrowser(page, path) {
  await page.goto('/#/playtests')
  await page.getByRole('button', { name: 'Import results' }).click()
  await page.evaluate(() => {
    const seen = (globalThis.seen = { shares: new Set(), longest: 0 })
    new MutationObserver(() => {
      const share = document.querySelector('[role=dialog] [role=progressbar]')?.getAttribute('aria-valuenow')
      if (share) seen.shares.add(share)
    }).observe(document.body, { subtree: true, attributes: true, childList: true })
    new PerformanceObserver((list) => {
      for (const { duration } of list.getEntries()) seen.longest = Math.max(seen.longest, duration)
    }).observe({ type: 'longtask' })
  })
  const start = performance.now()
  await page.getByLabel('Choose or drop an export').setInputFiles(path)
  await page.getByText('1,000,000 rows').waitFor({ timeout: 120_000 })
  const seconds = (performance.now() - start) / 1000
  return {
    seconds,
    ...(await page.evaluate(() => ({
      steps: globalThis.seen.shares.size,
      longest: globalThis.seen.longest,
    }))),
  }
}

export async function run() {
  const [quarter, whole] = [attempts(MILLION / 4), attempts(MILLION)]
  await cpuSecondsToRead(attempts(20_000))
  const [small, large] = [await cpuSecondsToRead(quarter), await cpuSecondsToRead(whole)]
  report(`A million rows (${Math.round(whole.length / 2 ** 20)} MB), CPU time in Node`, large, 's')
  report('Time for each row, a million against a quarter of that', large / (4 * small), '×', { atMost: 1.3 })

  const folder = mkdtempSync(join(tmpdir(), 'difficulty-studio-'))
  try {
    writeFileSync(join(folder, 'attempts.csv'), whole)
    const { seconds, steps, longest } = await inBrowser((page) =>
      importInBrowser(page, join(folder, 'attempts.csv')),
    )
    report('A million rows in a worker, from choosing the file to its preview', seconds, 's', { atMost: 5 })
    report('Steps of progress shown meanwhile', steps, '', { atLeast: 5 })
    report('Longest task on the main thread meanwhile', longest, 'ms')
  } finally {
    rmSync(folder, { recursive: true })
  }
}
