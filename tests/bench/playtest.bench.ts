import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import Papa from 'papaparse'
import { withAdjusted } from '#core/playtest/adjustment/adjust'
import { seededRandom } from '#core/random'
import { unwrap } from '#core/result'
import { capitalise, decodeText, encodeText } from '#core/text'
import { readPlaytest } from '#imports/playtest/import'
import { inBrowser } from './browser'
import { reportTime } from './calibration'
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

/** Starts and ends on a clock, among other events, in a funnel of two worlds. */
function events(rows) {
  const random = seededRandom('events')
  const lines = []
  for (let player = 0, second = 0; lines.length < rows; player++) {
    const skill = 0.3 + 0.6 * random.float()
    for (let level = 0; level < 100 && lines.length < rows && random.chance(0.95);) {
      const won = random.chance(skill - level / 500)
      const place = `${1 + Math.floor(level / 50)},${1 + (level % 50)}`
      for (const event of ['level_start', 'enemy_killed', won ? 'level_complete' : 'level_fail']) {
        lines.push(`u${player},${1_735_689_600 + (second += random.int(5, 40))},${event},${place}`)
      }
      if (won) level++
    }
  }
  return encodeText(`user_id,timestamp,event_name,world,level\n${lines.slice(0, rows).join('\n')}\n`)
}

/** The least processor time of a few runs of each piece of work, taken in turns. */
async function cpuSeconds(works) {
  const least = works.map(() => Infinity)
  for (let round = 0; round < 3; round++) {
    for (const [at, work] of works.entries()) {
      globalThis.gc()
      const before = process.cpuUsage()
      await work()
      const { user, system } = process.cpuUsage(before)
      least[at] = Math.min(least[at], (user + system) / 1e6)
    }
  }
  return least
}

const read = async (bytes) => unwrap(unwrap(await readPlaytest('log.csv', bytes)).result)[0]

async function againstPapa(name, make) {
  const [quarter, whole] = [make(MILLION / 4), make(MILLION)]
  const text = decodeText(whole)
  const { playtest, plays } = await read(whole)
  const [papa, small, large, fit] = await cpuSeconds([
    () => Papa.parse(text),
    () => read(quarter),
    () => read(whole),
    () => withAdjusted(playtest, plays),
  ])
  report(
    `A million ${name} (${Math.round(whole.length / 2 ** 20)} MB) to their preview, CPU time in Node`,
    large,
    's',
  )
  report(`${capitalise(name)}: the preview, against Papa Parse alone`, large / papa, '×', { atMost: 3 })
  report(`${capitalise(name)}: the fit, against Papa Parse alone`, fit / papa, '×', { atMost: 3 })
  report(`${capitalise(name)}: time for each row, a million against a quarter`, large / (4 * small), '×', {
    atMost: 1.3,
  })
  return whole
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
  const ms = performance.now() - start
  return {
    ms,
    ...(await page.evaluate(() => ({
      steps: globalThis.seen.shares.size,
      longest: globalThis.seen.longest,
    }))),
  }
}

export async function run() {
  await againstPapa('events', events)
  const whole = await againstPapa('attempts', attempts)

  const folder = mkdtempSync(join(tmpdir(), 'difficulty-studio-'))
  try {
    writeFileSync(join(folder, 'attempts.csv'), whole)
    const { ms, steps, longest } = await inBrowser((page) =>
      importInBrowser(page, join(folder, 'attempts.csv')),
    )
    reportTime('A million rows in a worker, from choosing the file to its preview', ms, 'ms', {
      atMost: 5000,
    })
    report('Steps of progress shown meanwhile', steps, '', { atLeast: 5 })
    report('Longest task on the main thread meanwhile', longest, 'ms')
  } finally {
    rmSync(folder, { recursive: true })
  }
}
